package io.waymark.analytics.administration;

import io.quarkus.runtime.StartupEvent;
import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.analytics.retention.RetentionSettings;
import io.waymark.contract.internal.ClickDataApi.Progress;
import io.waymark.core.link.LinkName;
import io.waymark.worker.JobQueue;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Removes links' clicks from the raw batches. Their counts stay: those hold no address or user agent. */
@Singleton
final class RawClickEraser {
    private static final String TASK = "raw-erasures";
    private static final int CLICKS_A_STEP = 20_000;

    private final Jdbi jdbi;
    private final JobQueue queue;
    private final Duration longestOnTheWay;
    private final Clock clock;

    RawClickEraser(Jdbi jdbi, JobQueue queue, RetentionSettings retention, Clock clock) {
        this.jdbi = jdbi;
        this.queue = queue;
        this.longestOnTheWay = retention.topicRetention();
        this.clock = clock;
    }

    void start(@Observes StartupEvent start) {
        queue.serve(
                TASK,
                Duration.ofSeconds(5),
                () -> jdbi.withHandle(sql -> sql.select("SELECT id FROM erasure WHERE passes < 2 AND due_at <= now()")
                        .mapTo(UUID.class)
                        .list()),
                id -> jdbi.useTransaction(transaction -> step(transaction, id)));
    }

    void add(UUID id, List<LinkName> links) {
        ColumnArrays rows = new ColumnArrays();
        links.forEach(link -> rows.add(id, link.domain(), link.code()));
        jdbi.useHandle(sql ->
                rows.execute(sql, "INSERT INTO erased_link SELECT * FROM unnest(?, ?, ?) ON CONFLICT DO NOTHING"));
    }

    /** It is done after the first pass. */
    Progress begin(UUID id) {
        Progress progress = jdbi.withHandle(sql -> {
            sql.execute("INSERT INTO erasure (id) VALUES (?) ON CONFLICT DO NOTHING", id);
            return sql.select("SELECT passes > 0, clicks FROM erasure WHERE id = ?", id)
                    .map((row, context) -> new Progress(row.getBoolean(1), row.getLong(2)))
                    .one();
        });
        queue.wake(TASK);
        return progress;
    }

    private void step(Handle transaction, UUID id) {
        RawBatches.lockForRewriting(transaction);
        // A replica's clock may be a little ahead.
        transaction.execute(
                "UPDATE erasure SET until_at = ? WHERE id = ? AND until_at IS NULL", clock.millis() + 1_000, id);
        transaction
                .select(
                        "SELECT after_at, after_id, until_at FROM erasure WHERE id = ? AND passes < 2 AND due_at <= now()",
                        id)
                .map((row, context) -> Map.entry(
                        new RawBatches.Position(row.getLong(1), row.getObject(2, UUID.class)), row.getLong(3)))
                .findOne()
                .ifPresent(pass -> advance(
                        transaction, id, RawBatches.after(transaction, pass.getKey(), pass.getValue(), CLICKS_A_STEP)));
    }

    private void advance(Handle transaction, UUID id, RawBatches.Page page) {
        Map<UUID, List<Visit>> batches =
                page.batches().stream().collect(Collectors.toMap(RawBatch::id, RawBatch::unpack));
        Set<LinkName> erased = erasedAmong(
                transaction,
                id,
                batches.values().stream()
                        .flatMap(List::stream)
                        .map(Visit::linkName)
                        .distinct());
        long removed = 0;
        for (Map.Entry<UUID, List<Visit>> batch : batches.entrySet()) {
            removed += RawBatches.erase(
                    transaction, batch.getKey(), batch.getValue(), visit -> erased.contains(visit.linkName()));
        }
        transaction.execute(
                "UPDATE erasure SET after_at = ?, after_id = ?, clicks = clicks + ? WHERE id = ?",
                page.end().at(),
                page.end().id(),
                removed,
                id);
        if (page.last()) {
            transaction.execute(
                    "UPDATE erasure SET passes = passes + 1, after_at = -1, until_at = NULL, due_at = now() + ? * interval '1 s' WHERE id = ?",
                    longestOnTheWay.toSeconds(),
                    id);
            transaction.execute(
                    "DELETE FROM erased_link WHERE erasure_id = (SELECT id FROM erasure WHERE id = ? AND passes = 2)",
                    id);
        }
    }

    private static Set<LinkName> erasedAmong(Handle transaction, UUID id, Stream<LinkName> links) {
        ColumnArrays asked = new ColumnArrays();
        links.forEach(link -> asked.add(id, link.domain(), link.code()));
        Set<LinkName> erased = new HashSet<>();
        asked.query(
                transaction,
                "SELECT domain, code FROM erased_link WHERE (erasure_id, domain, code) IN (SELECT * FROM unnest(?, ?, ?))",
                row -> erased.add(new LinkName(row.getString(1), row.getString(2))));
        return erased;
    }
}
