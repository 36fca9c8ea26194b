package io.waymark.analytics.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import io.waymark.analytics.classify.Classifier;
import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.link.LinkDirectory;
import io.waymark.analytics.rollup.Changes;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Trait;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.StatsApi.PastVisit;
import io.waymark.contract.stats.StatsApi.VisitImportReport;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.click.Referrer;
import io.waymark.core.input.Input;
import io.waymark.core.input.Texts;
import io.waymark.core.link.LinkName;
import io.waymark.platform.Site;
import io.waymark.tabular.links.Dates;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Counts each past visit once. */
@Singleton
final class VisitImport {
    private final Jdbi jdbi;
    private final LinkDirectory directory;
    private final Classifier classifier;
    private final Site site;
    private final Clock clock;
    private final long dailyLimit;

    VisitImport(
            Jdbi jdbi,
            LinkDirectory directory,
            Classifier classifier,
            Site site,
            Clock clock,
            HistorySettings settings) {
        this.jdbi = jdbi;
        this.directory = directory;
        this.classifier = classifier;
        this.site = site;
        this.clock = clock;
        this.dailyLimit = settings.dailyImportedVisits();
    }

    VisitImportReport count(Caller caller, List<PastVisit> past) {
        Map<LinkName, ResolvedLink> links =
                directory.resolve(past.stream().map(this::nameOf).distinct().toList());
        // Sorted, or two uploads of one log could deadlock.
        Map<UUID, Visit> byId = new TreeMap<>();
        long unknown = 0;
        long badTimes = 0;
        for (PastVisit visit : past) {
            String id = Input.field("id", visit.id()).requiredLine(200);
            Instant at = Input.required("at", visit.at());
            ResolvedLink link = links.get(nameOf(visit));
            if (link == null || !link.workspace().equals(caller.workspace())) {
                unknown++;
            } else if (at.getEpochSecond() <= 0 || Dates.isStillToCome(at, clock.instant())) {
                badTimes++;
            } else {
                byId.put(
                        UUID.nameUUIDFromBytes(String.join("\n", link.domain(), link.code(), id)
                                .getBytes(UTF_8)),
                        classify(visit, at, link));
            }
        }
        int imported = jdbi.inTransaction(transaction -> add(transaction, caller, byId));
        return new VisitImportReport(imported, past.size() - imported - unknown - badTimes, unknown, badTimes);
    }

    private LinkName nameOf(PastVisit visit) {
        return new LinkName(
                visit.domain() == null ? site.defaultDomain() : directory.domainOf(visit.domain()),
                Input.required("code", visit.code()));
    }

    private Visit classify(PastVisit visit, Instant at, ResolvedLink link) {
        Click click = new Click(
                at.toEpochMilli(),
                link.domain(),
                link.code(),
                link.workspace(),
                Strings.nullToEmpty(link.campaign()),
                "",
                cut(visit.userAgent()),
                Referrer.host(cut(visit.referrer())),
                cut(visit.country()),
                0);
        return classifier.imported(click, cut(visit.city()), visit.automated());
    }

    private static String cut(@Nullable String text) {
        return Texts.truncate(Strings.nullToEmpty(text), ClickBatch.LONGEST_TEXT, "")
                .replace('\0', ' ');
    }

    private int add(Handle transaction, Caller caller, Map<UUID, Visit> byId) {
        ColumnArrays ids = new ColumnArrays();
        byId.keySet().forEach(ids::add);
        List<Visit> added = new ArrayList<>();
        ids.query(
                transaction,
                "INSERT INTO imported_visit SELECT * FROM unnest(?) ON CONFLICT DO NOTHING RETURNING id",
                row -> added.add(requireNonNull(byId.get(row.getObject(1, UUID.class)))));
        if (!added.isEmpty()) {
            charge(transaction, caller, added.size());
            Changes changes = new Changes();
            added.forEach(visit -> changes.add(visit, 1));
            changes.write(transaction);
        }
        return added.size();
    }

    private void charge(Handle transaction, Caller caller, int visits) {
        long now = clock.millis();
        long today = transaction
                .select("""
                INSERT INTO imported_today AS t VALUES (?, ?, ?) ON CONFLICT (workspace) DO UPDATE
                SET day = excluded.day, visits = excluded.visits + CASE WHEN t.day = excluded.day THEN t.visits ELSE 0 END
                RETURNING visits""", caller.workspace(), Epoch.day(now), visits)
                .mapTo(Long.class)
                .one();
        if (today > dailyLimit && !caller.is(Trait.UNLIMITED)) {
            throw ProblemType.RATE_LIMITED
                    .with("A workspace can import " + dailyLimit + " visits a day. Go on tomorrow.")
                    .retryAfter(Duration.ofMillis(Epoch.startOfDay(now) + Epoch.DAY_MILLIS - now));
        }
    }
}
