package io.waymark.analytics.ingest;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.analytics.coverage.Gap;
import io.waymark.analytics.coverage.Gaps;
import io.waymark.analytics.listing.ListingIndexer;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.analytics.retention.Retention;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.worker.Workers;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Counts batches: stores each new one and adds it to the rollups, in one transaction. */
@Singleton
public final class Ingest {
    /** What became of some batches. Report it to {@link #committed} once it is true. */
    public record Outcome(long people, long machines, long duplicates, long expired) {}

    private final Retention retention;
    private final MeterRegistry meters;
    private final Workers workers;
    private final boolean counting;

    Ingest(Retention retention, Plan plan, Workers workers, MeterRegistry meters) {
        this.workers = workers;
        this.retention = retention;
        this.meters = meters;
        this.counting = plan.policy().clickStats() != Policy.ClickStats.LAST_CLICK;
        committed(new Outcome(0, 0, 0, 0));
    }

    public TransactionLoad newLoad() {
        return new TransactionLoad(counting);
    }

    public Outcome count(Handle transaction, TransactionLoad load) {
        List<RawBatch> batches = load.batches();
        long horizon = retention.horizon(transaction);
        // The ids of older batches are gone, so a redelivery could not be told from a first delivery.
        Map<Boolean, List<RawBatch>> byAge =
                batches.stream().collect(Collectors.partitioningBy(batch -> batch.lastAt() < horizon));
        List<RawBatch> expired = requireNonNull(byAge.get(true));
        List<RawBatch> added = RawBatches.insertNew(transaction, requireNonNull(byAge.get(false)), counting);

        TransactionLoad counted = added.size() == batches.size() ? load : load.only(added);
        counted.rollUp(transaction);

        List<Gap> gaps = new ArrayList<>();
        expired.forEach(batch -> gaps.add(Gap.of(Gap.Reason.EXPIRED, batch.firstAt(), batch.lastAt())));
        added.forEach(batch -> gaps.addAll(gapsOf(transaction, batch)));
        Gaps.record(transaction, gaps);

        long people = counted.people();
        return new Outcome(people, size(added) - people, size(batches) - size(added) - size(expired), size(expired));
    }

    public void committed(Outcome outcome) {
        meters.counter("waymark.analytics.clicks", "kind", "person").increment((double) outcome.people());
        meters.counter("waymark.analytics.clicks", "kind", "automated").increment((double) outcome.machines());
        skipped("duplicate", outcome.duplicates());
        skipped("expired", outcome.expired());
        workers.wake(ListingIndexer.TASK);
    }

    void skipped(String reason, long clicks) {
        meters.counter("waymark.analytics.clicks.skipped", "reason", reason).increment((double) clicks);
    }

    private static List<Gap> gapsOf(Handle transaction, RawBatch batch) {
        List<Gap> gaps = new ArrayList<>();
        if (batch.weight() > 1) {
            gaps.add(Gap.of(Gap.Reason.SAMPLED, batch.firstAt(), batch.lastAt()));
        }
        if (batch.lost() > 0) {
            long since = RawBatches.latestBefore(transaction, batch.firstAt()).orElse(batch.firstAt());
            gaps.add(Gap.of(Gap.Reason.LOST, since, batch.lastAt()));
        }
        return gaps;
    }

    private static long size(List<RawBatch> batches) {
        return batches.stream().mapToLong(RawBatch::size).sum();
    }
}
