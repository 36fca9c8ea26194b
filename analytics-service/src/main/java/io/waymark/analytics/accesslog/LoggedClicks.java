package io.waymark.analytics.accesslog;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.waymark.analytics.classify.Classifier;
import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.ingest.Ingest;
import io.waymark.analytics.ingest.TransactionLoad;
import io.waymark.analytics.link.LinkDirectory;
import io.waymark.analytics.retention.Retention;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.core.accesslog.LoggedRequest;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.input.Texts;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Counts redirects from a log, each once, through the same classifier and rollups as all other clicks. */
@Singleton
final class LoggedClicks {
    record Redirect(
            UUID id,
            LinkName link,
            Instant at,
            String address,
            String userAgent,
            String referrerHost,
            String country,
            boolean head) {
        static Redirect of(UUID id, LinkName link, LoggedRequest request) {
            return new Redirect(
                    id,
                    link,
                    request.at(),
                    cut(request.address()),
                    cut(request.userAgent()),
                    cut(request.referrerHost()),
                    cut(request.country()),
                    request.method().equals("HEAD"));
        }

        Click clickOn(ResolvedLink known) {
            return new Click(
                    at.toEpochMilli(),
                    known.domain(),
                    known.code(),
                    known.workspace(),
                    Strings.nullToEmpty(known.campaign()),
                    address,
                    userAgent,
                    referrerHost,
                    country,
                    head ? Click.HEAD : 0);
        }

        private static String cut(String text) {
            return Texts.truncate(text, ClickBatch.LONGEST_TEXT, "");
        }
    }

    private final Jdbi jdbi;
    private final LinkDirectory directory;
    private final Classifier classifier;
    private final Ingest ingest;
    private final Retention retention;

    LoggedClicks(Jdbi jdbi, LinkDirectory directory, Classifier classifier, Ingest ingest, Retention retention) {
        this.jdbi = jdbi;
        this.directory = directory;
        this.classifier = classifier;
        this.ingest = ingest;
        this.retention = retention;
    }

    void count(List<Redirect> redirects, LogTally tally) {
        Map<LinkName, ResolvedLink> links = directory.resolve(Lists.transform(redirects, Redirect::link));
        List<Redirect> known = redirects.stream()
                .filter(redirect -> links.containsKey(redirect.link()))
                .toList();
        tally.unknownLinks += redirects.size() - known.size();
        List<Visit> visits = classifier.classify(known.stream()
                .map(redirect -> redirect.clickOn(requireNonNull(links.get(redirect.link()))))
                .toList());

        ingest.committed(jdbi.inTransaction(transaction -> {
            long horizon = retention.horizon(transaction);
            Map<UUID, Visit> byId = new TreeMap<>();
            int tooOld = 0;
            for (int i = 0; i < visits.size(); i++) {
                if (visits.get(i).click().atMillis() < horizon) {
                    tooOld++;
                } else {
                    byId.putIfAbsent(known.get(i).id(), visits.get(i));
                }
            }
            List<Visit> added = claim(transaction, byId);
            tally.tooOld += tooOld;
            tally.counted += added.size();
            tally.duplicates += visits.size() - tooOld - added.size();
            return ingest.count(transaction, byDay(added));
        }));
    }

    /** The visits whose lines were not seen before. The map is sorted, or two uploads of one file could deadlock. */
    private static List<Visit> claim(Handle transaction, Map<UUID, Visit> byId) {
        ColumnArrays rows = new ColumnArrays();
        byId.forEach((id, visit) -> rows.add(id, visit.click().atMillis()));
        List<Visit> added = new ArrayList<>();
        rows.query(
                transaction,
                "INSERT INTO log_line SELECT * FROM unnest(?, ?) ON CONFLICT DO NOTHING RETURNING id",
                row -> added.add(requireNonNull(byId.get(row.getObject(1, UUID.class)))));
        return added;
    }

    /** A raw batch lives as long as its latest click, so none may span days. */
    private TransactionLoad byDay(List<Visit> visits) {
        TransactionLoad load = ingest.newLoad();
        visits.stream()
                .collect(Collectors.groupingBy(visit -> Epoch.day(visit.click().atMillis())))
                .values()
                .forEach(day -> load.add(UUID.randomUUID(), day.get(0).click().atMillis(), 1, 0, day));
        return load;
    }
}
