package io.waymark.analytics.recount;

import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.parameter.TimeRange;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.analytics.retention.Retention;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.worker.JobQueue;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/** Starts recounts, and looks them up. */
@Singleton
final class Recounts {
    private final Jdbi jdbi;
    private final Retention retention;
    private final JobQueue queue;
    private final Plan plan;

    Recounts(Jdbi jdbi, Retention retention, JobQueue queue, Plan plan) {
        this.jdbi = jdbi;
        this.retention = retention;
        this.queue = queue;
        this.plan = plan;
    }

    Job start(TimeRange range) {
        ProblemType.CONFLICT.throwIf(
                !plan.countsClicks(),
                "The click policy is " + Policy.spelling(plan.policy().clickStats())
                        + ", which keeps no events to recount.");
        long from = range.from().toEpochMilli();
        long to = range.to().toEpochMilli();
        RawBatches.Position start = RawBatches.Position.before(from);
        Job job = jdbi.inTransaction(transaction -> {
            // Visitors are rebuilt by the day, and a healed horizon lies within one.
            long horizon = Epoch.startOfDay(retention.horizon(transaction) + Epoch.DAY_MILLIS - 1);
            if (from < horizon) {
                throw new InvalidInputException(
                        "from",
                        "The raw events before " + Instant.ofEpochMilli(horizon) + " are gone. Start there or later.");
            }
            // What a failed recount changed is carried over, so that this one does the second pass that it still owes.
            return transaction
                    .select("""
                            WITH failed AS (DELETE FROM recount WHERE state = 'failed' AND from_at >= ? AND to_at <= ? RETURNING *)
                            INSERT INTO recount (id, from_at, to_at, after_at, after_id, clicks_changed)
                            SELECT ?, ?, ?, ?, ?, coalesce(sum(clicks_changed), 0) FROM failed
                            ON CONFLICT DO NOTHING RETURNING *
                            """, from, to, UUID.randomUUID(), from, to, start.at(), start.id())
                    .map((row, context) -> Job.of(row))
                    .findOne()
                    .orElseThrow(() -> ProblemType.CONFLICT
                            .with("Another recount is running. Wait until it is done.")
                            .exception());
        });
        queue.wake(Recounter.TASK);
        return job;
    }

    Optional<Job> find(UUID id) {
        return jdbi.withHandle(handle -> handle.select("SELECT * FROM recount WHERE id = ?", id)
                .map((row, context) -> Job.of(row))
                .findOne());
    }
}
