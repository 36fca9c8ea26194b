package io.waymark.export.sunset;

import com.google.common.base.CharMatcher;
import io.waymark.api.internal.InternalClient;
import io.waymark.api.internal.InternalClients;
import io.waymark.api.problem.ProblemType;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.PathSegment;
import io.waymark.export.mapping.Installation;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Who renews each short domain, when it lapses, and whether it still points at us. */
@Singleton
final class Checklist {
    private static final int LONGEST_NAME = 200;

    record Dns(@Nullable Boolean pointsAtUs) {}

    private final Jdbi database;
    private final Installation installation;
    private final InternalClient create;
    private final Clock clock;

    Checklist(Jdbi database, Installation installation, InternalClients clients, Clock clock) {
        this.database = database;
        this.installation = installation;
        this.create = clients.create();
        this.clock = clock;
    }

    List<ChecklistItem> items() {
        Map<String, ChecklistItem.Checked> recorded = recorded();
        return installation.domains().stream()
                .map(domain -> ChecklistItem.of(domain, recorded.get(domain.name()), clock.instant()))
                .toList();
    }

    /** Asks DNS again about each domain that is to lead elsewhere. */
    void recheck() {
        Map<String, ChecklistItem.Checked> recorded = recorded();
        for (ArchivedSite.Domain domain : installation.domains()) {
            ChecklistItem.Checked checked = recorded.get(domain.name());
            if (checked != null && !checked.entry().staysHere()) {
                Boolean pointsAtUs = pointsAtUs(domain.name());
                database.useHandle(session -> session.execute(
                        "UPDATE domain_checklist SET points_at_us = ?::boolean, checked_at = ? WHERE domain = ?",
                        pointsAtUs,
                        clock.instant(),
                        domain.name()));
            }
        }
    }

    ChecklistItem put(String name, ChecklistItem.Entry entry) {
        ArchivedSite.Domain domain = installation
                .domain(name)
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("There is no such short domain.")
                        .exception());
        String renewedBy = Fields.required("renewedBy", entry.renewedBy());
        if (renewedBy.isBlank()
                || renewedBy.length() > LONGEST_NAME
                || CharMatcher.javaIsoControl().matchesAnyOf(renewedBy)) {
            throw new InvalidInputException(
                    "renewedBy", "Name who renews the domain, on one line of up to " + LONGEST_NAME + " characters.");
        }
        Fields.required("lapsesOn", entry.lapsesOn());
        ChecklistItem.Checked checked = new ChecklistItem.Checked(entry, pointsAtUs(domain.name()), clock.instant());
        database.useHandle(session -> session.execute(
                """
                INSERT INTO domain_checklist VALUES (?, ?, ?, ?::date, ?, ?::boolean, ?)
                ON CONFLICT (domain) DO UPDATE SET (renewed_by, lapses_on, repoint_by, stays_here, points_at_us, checked_at) =
                    (excluded.renewed_by, excluded.lapses_on, excluded.repoint_by, excluded.stays_here, excluded.points_at_us, excluded.checked_at)""",
                domain.name(),
                renewedBy,
                entry.lapsesOn(),
                entry.repointBy(),
                entry.staysHere(),
                checked.pointsAtUs(),
                checked.at()));
        return ChecklistItem.of(domain, checked, clock.instant());
    }

    private @Nullable Boolean pointsAtUs(String domain) {
        return create.get("/internal/v1/domains/" + PathSegment.encode(domain) + "/dns", Dns.class)
                .pointsAtUs();
    }

    private Map<String, ChecklistItem.Checked> recorded() {
        return database.withHandle(session -> session.createQuery(
                        "SELECT domain, renewed_by, lapses_on, repoint_by, stays_here, points_at_us, checked_at FROM domain_checklist")
                .map((row, context) -> Map.entry(
                        row.getString(1),
                        new ChecklistItem.Checked(
                                new ChecklistItem.Entry(
                                        row.getString(2),
                                        row.getObject(3, LocalDate.class),
                                        row.getObject(4, LocalDate.class),
                                        row.getBoolean(5)),
                                row.getObject(6, Boolean.class),
                                row.getTimestamp(7).toInstant())))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }
}
