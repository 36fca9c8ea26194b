package io.waymark.export.sunset;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.contract.archive.SunsetApi.ChecklistEntry;
import io.waymark.contract.archive.SunsetApi.ChecklistItem;
import io.waymark.contract.archive.SunsetApi.DomainNotice;
import io.waymark.contract.internal.DomainDnsApi;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import io.waymark.export.mapping.Installation;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Who renews each short domain, when it lapses, and whether it still points at us. */
@Singleton
final class Checklist {
    private static final int LONGEST_NAME = 200;

    private final Jdbi database;
    private final Installation installation;
    private final DomainDnsApi create;
    private final Clock clock;

    Checklist(Jdbi database, Installation installation, DomainDnsApi create, Clock clock) {
        this.database = database;
        this.installation = installation;
        this.create = create;
        this.clock = clock;
    }

    List<ChecklistItem> items() {
        Map<String, Checked> recorded = recorded();
        return installation.domains().stream()
                .map(domain -> itemOf(domain, recorded.get(domain.name()), clock.instant()))
                .toList();
    }

    /** Asks DNS again about each domain that is to lead elsewhere. */
    void recheck() {
        Map<String, Checked> recorded = recorded();
        for (ArchivedSite.Domain domain : installation.domains()) {
            Checked checked = recorded.get(domain.name());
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

    ChecklistItem put(String name, ChecklistEntry entry) {
        ArchivedSite.Domain domain = installation
                .domain(name)
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("There is no such short domain.")
                        .exception());
        String renewedBy = Input.required("renewedBy", entry.renewedBy());
        if (renewedBy.isBlank()
                || renewedBy.length() > LONGEST_NAME
                || CharMatcher.javaIsoControl().matchesAnyOf(renewedBy)) {
            throw new InvalidInputException(
                    "renewedBy", "Name who renews the domain, on one line of up to " + LONGEST_NAME + " characters.");
        }
        Input.required("lapsesOn", entry.lapsesOn());
        Checked checked = new Checked(entry, pointsAtUs(domain.name()), clock.instant());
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
        return itemOf(domain, checked, clock.instant());
    }

    private @Nullable Boolean pointsAtUs(String domain) {
        return create.look(domain).await().indefinitely().pointsAtUs();
    }

    private Map<String, Checked> recorded() {
        return database.withHandle(session -> session.createQuery(
                        "SELECT domain, renewed_by, lapses_on, repoint_by, stays_here, points_at_us, checked_at FROM domain_checklist")
                .map((row, context) -> Map.entry(
                        row.getString(1),
                        new Checked(
                                new ChecklistEntry(
                                        row.getString(2),
                                        row.getObject(3, LocalDate.class),
                                        row.getObject(4, LocalDate.class),
                                        row.getBoolean(5)),
                                row.getObject(6, Boolean.class),
                                row.getTimestamp(7).toInstant())))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** There is one once the operator has set a date for the domain, or announced the closing. */
    static Optional<DomainNotice> noticeOf(ChecklistItem item, Sunset sunset) {
        return Optional.ofNullable(item.repointBy())
                .or(() -> Optional.ofNullable(sunset.dates().get(SunsetStage.CLOSED))
                        .map(closing -> LocalDate.ofInstant(closing, ZoneOffset.UTC)))
                .filter(date -> !item.staysHere())
                .map(date -> new DomainNotice(
                        item.domain(),
                        date,
                        "This service is shutting down. To keep the links on " + item.domain()
                                + " working, download its bundle,"
                                + " serve it as its README says, and point the domain's DNS at your server before "
                                + date + ".",
                        "/api/v1/archives/current?format=nginx&domain=" + item.domain()));
    }

    static ChecklistItem itemOf(ArchivedSite.Domain domain, @Nullable Checked checked, Instant now) {
        if (checked == null) {
            return new ChecklistItem(
                    domain.name(),
                    domain.workspace(),
                    null,
                    null,
                    null,
                    false,
                    null,
                    null,
                    List.of("Record who renews it, and when it lapses."),
                    false);
        }
        ChecklistEntry entry = checked.entry();
        List<String> open = new ArrayList<>();
        if (!requireNonNull(entry.lapsesOn()).isAfter(LocalDate.ofInstant(now, ZoneOffset.UTC))) {
            open.add("It lapsed on " + entry.lapsesOn() + ". Renew it, and record the new date.");
        }
        if (!entry.staysHere() && !Objects.equals(checked.pointsAtUs(), false)) {
            open.add(
                    checked.pointsAtUs() == null
                            ? "DNS gave no answer, so it may still point at us."
                            : "It still points at us. Repoint it, or record that the archive will be served from the same address.");
        }
        return new ChecklistItem(
                domain.name(),
                domain.workspace(),
                entry.renewedBy(),
                entry.lapsesOn(),
                entry.repointBy(),
                entry.staysHere(),
                checked.pointsAtUs(),
                checked.at(),
                open,
                open.isEmpty());
    }

    /** An entry, and what DNS last said. */
    record Checked(ChecklistEntry entry, @Nullable Boolean pointsAtUs, Instant at) {}
}
