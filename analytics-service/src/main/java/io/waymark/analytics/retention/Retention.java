package io.waymark.analytics.retention;

import io.quarkus.runtime.StartupEvent;
import io.waymark.analytics.classify.Salts;
import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.core.input.InvalidInputException;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Drops raw events, a whole UTC day at a time, and the salts of past days. */
@Singleton
public final class Retention {
    private static final Logger LOG = Logger.getLogger(Retention.class);
    private static final Duration INTERVAL = Duration.ofMinutes(5);

    private final Jdbi jdbi;
    private final Salts salts;
    private final Clock clock;
    private final Duration rawRetention;

    Retention(Jdbi jdbi, Salts salts, Clock clock, RetentionSettings settings) {
        if (settings.topicRetention().compareTo(settings.rawRetention()) > 0) {
            throw new InvalidInputException(
                    "WAYMARK_STATS_TOPIC_RETENTION",
                    "WAYMARK_STATS_TOPIC_RETENTION is longer than WAYMARK_STATS_RAW_RETENTION, so full addresses would"
                            + " outlive truncated ones. Shorten the first or lengthen the second.");
        }
        this.jdbi = jdbi;
        this.salts = salts;
        this.clock = clock;
        this.rawRetention = settings.rawRetention();
    }

    /** The earliest time whose clicks can still be counted or recounted. It holds until the transaction ends. */
    public long horizon(Handle transaction) {
        healHorizon(transaction);
        return Math.max(RawBatches.keptFrom(transaction), due());
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.repeat("retention", this::sweep);
    }

    private Duration sweep() {
        salts.discardOld();
        // A healed horizon is recent, and what a wrong clock has left before it is still worth keeping.
        long keptFrom = Math.min(jdbi.inTransaction(this::advanceHorizon), due());
        int deleted = jdbi.inTransaction(transaction -> dropBatches(transaction, keptFrom))
                + jdbi.withHandle(handle -> handle.execute("DELETE FROM not_found WHERE last_at < ?", keptFrom)
                        + handle.execute(
                                "DELETE FROM log_line WHERE id = ANY (ARRAY(SELECT id FROM log_line WHERE at < ? LIMIT 50000))",
                                keptFrom)
                        + handle.execute("DELETE FROM set_aside WHERE at < ?", keptFrom));
        return deleted == 0 ? INTERVAL : Duration.ZERO;
    }

    /** Notes what each listing has lost, so that a reader who is behind can be told. */
    private static int dropBatches(Handle transaction, long keptFrom) {
        RawBatches.lockForRewriting(transaction);
        return transaction.select("""
        WITH gone AS (
            DELETE FROM raw_batch WHERE id = ANY (ARRAY(SELECT id FROM raw_batch WHERE last_at < ? LIMIT 2000)) RETURNING workspace, position
        ), noted AS (
            UPDATE listing_extent e SET dropped = greatest(dropped, lost.position)
            FROM (SELECT workspace, max(position) AS position FROM gone GROUP BY 1) lost WHERE e.workspace = lost.workspace)
        SELECT count(*) FROM gone""", keptFrom).mapTo(Integer.class).one();
    }

    /** Waits for transactions that rely on the old horizon, and spares the days of a recount that is under way. */
    private long advanceHorizon(Handle transaction) {
        healHorizon(transaction);
        transaction.execute("UPDATE raw_horizon SET kept_from = kept_from WHERE kept_from < ?", due());
        long needed = transaction
                .select("SELECT from_at FROM recount WHERE state = 'running'")
                .mapTo(Long.class)
                .findOne()
                .map(from -> Math.min(due(), Epoch.startOfDay(from)))
                .orElseGet(this::due);
        transaction.execute("UPDATE raw_horizon SET kept_from = ? WHERE kept_from < ?", needed, needed);
        return RawBatches.keptFrom(transaction);
    }

    /**
     * A horizon in the future was set by a wrong clock, and would refuse every click. It comes back to now and no further:
     * the ids of earlier batches may be gone, so a redelivery would count twice.
     */
    private void healHorizon(Handle transaction) {
        long now = clock.millis();
        if (transaction.execute("UPDATE raw_horizon SET kept_from = ? WHERE kept_from > ?", now, now) > 0) {
            LOG.warn("A wrong clock had moved the start of the raw events into the future. Counting resumes from now.");
        }
    }

    private long due() {
        return Epoch.startOfDay(clock.millis() - rawRetention.toMillis());
    }
}
