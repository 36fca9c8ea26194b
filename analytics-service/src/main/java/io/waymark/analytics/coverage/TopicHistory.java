package io.waymark.analytics.coverage;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.analytics.topic.Generation;
import io.waymark.analytics.topic.Offsets;
import io.waymark.analytics.topic.TopicState;
import jakarta.inject.Singleton;
import java.sql.Array;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Keeps the last state of the clicks topic, and records a gap when records have left it unread. */
@Singleton
public final class TopicHistory {
    private static final Logger LOG = Logger.getLogger(TopicHistory.class);

    /** @param countedUntil all that the topic held then is counted; zero if unknown */
    record Known(@Nullable TopicState topic, Generation generation, long seenAt, long countedUntil) {}

    private final Jdbi jdbi;
    private final Clock clock;
    private final Counter incidents;

    TopicHistory(Jdbi jdbi, Clock clock, MeterRegistry meters) {
        this.jdbi = jdbi;
        this.clock = clock;
        this.incidents = meters.counter("waymark.analytics.clicks.skipped", "reason", "deleted-unread");
    }

    Known known() {
        return jdbi.withHandle(TopicHistory::known);
    }

    /**
     * Compares a state with the one before it, and returns the generation that holds now.
     *
     * @param before read before the state was, so that replicas that look at once can't take an old state for a new one
     */
    Generation advance(Known before, long seenAt, TopicState topic, Offsets counted) {
        TopicState earlier = before.topic();
        boolean broken = earlier != null && !topic.continues(earlier);
        long countedUntil = !broken && counted.reach(topic.ends())
                ? seenAt
                : !broken && earlier != null && counted.reach(earlier.ends()) ? before.seenAt() : before.countedUntil();
        return jdbi.inTransaction(transaction -> {
            int changed = transaction
                    .createUpdate("""
                            UPDATE click_topic SET topic_id = :id, generation = generation + :step,
                                start_offsets = :starts, end_offsets = :ends, seen_at = :seenAt, counted_until = :until
                            WHERE generation = :generation AND seen_at = :before
                            """)
                    .bind("id", topic.id())
                    .bind("step", broken ? 1 : 0)
                    .bindArray("starts", Long.class, topic.starts().values())
                    .bindArray("ends", Long.class, topic.ends().values())
                    .bind("seenAt", seenAt)
                    .bind("until", countedUntil)
                    .bind("generation", before.generation().number())
                    .bind("before", before.seenAt())
                    .execute();
            if (broken) {
                LOG.error("The clicks topic was deleted or cut short, with any clicks in it that were not counted yet");
                recordGap(transaction, Gap.Reason.LOST, before.countedUntil(), Long.MAX_VALUE);
            } else if (changed == 1 && earlier != null && topic.droppedUnread(earlier, counted)) {
                LOG.error("Kafka deleted clicks before they were counted");
                recordGap(transaction, Gap.Reason.EXPIRED, before.countedUntil(), Long.MAX_VALUE);
            }
            return known(transaction).generation();
        });
    }

    /** The topic's retention overtook a consumer, which had read the partition up to that time at most. */
    public void missedRecords(long readUpTo) {
        LOG.error("Kafka deleted clicks before they were counted");
        jdbi.useTransaction(transaction ->
                recordGap(transaction, Gap.Reason.EXPIRED, known(transaction).countedUntil(), readUpTo));
    }

    /** A record's clicks can be older than the record, so the gap starts at the last batch that was counted before. */
    private void recordGap(Handle transaction, Gap.Reason reason, long countedUntil, long readUpTo) {
        long now = clock.millis();
        long sureUntil = Math.min(readUpTo, countedUntil == 0 ? now : countedUntil);
        long since = RawBatches.latestBefore(transaction, sureUntil).orElse(Math.min(sureUntil, countedUntil));
        Gaps.record(transaction, List.of(Gap.of(reason, since, now)));
        incidents.increment();
    }

    private static Known known(Handle handle) {
        return handle.select("SELECT * FROM click_topic")
                .map((row, context) -> {
                    String id = row.getString("topic_id");
                    return new Known(
                            id == null
                                    ? null
                                    : new TopicState(
                                            id,
                                            offsets(row.getArray("start_offsets")),
                                            offsets(row.getArray("end_offsets"))),
                            new Generation(row.getInt("generation")),
                            row.getLong("seen_at"),
                            row.getLong("counted_until"));
                })
                .one();
    }

    private static Offsets offsets(Array column) throws SQLException {
        return new Offsets(List.of((Long[]) column.getArray()));
    }
}
