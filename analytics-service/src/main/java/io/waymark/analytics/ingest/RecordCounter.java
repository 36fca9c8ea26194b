package io.waymark.analytics.ingest;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.analytics.classify.Classifier;
import io.waymark.analytics.coverage.Gap;
import io.waymark.analytics.coverage.Gaps;
import io.waymark.analytics.database.DataErrors;
import io.waymark.analytics.notfound.NotFoundTable;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.click.ClickHandler;
import io.waymark.core.click.ClickRecord;
import io.waymark.core.policy.Plan;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Jdbi;

/** Counts batches of clicks. One that can never be counted is set aside; any other failure is thrown. */
@Singleton
public final class RecordCounter implements ClickHandler {
    private static final Logger LOG = Logger.getLogger(RecordCounter.class);
    private static final Duration MOST_SKEW = Duration.ofDays(1);

    /** In UTF-8, a key of this many characters still fits an index entry. */
    private static final int LONGEST_KEY = 850;

    private final Jdbi jdbi;
    private final Classifier classifier;
    private final Ingest ingest;
    private final Clock clock;
    private final boolean recording;
    private final Counter setAside;

    RecordCounter(Jdbi jdbi, Classifier classifier, Ingest ingest, Plan plan, Clock clock, MeterRegistry meters) {
        this.jdbi = jdbi;
        this.classifier = classifier;
        this.ingest = ingest;
        this.clock = clock;
        this.recording = plan.recordsClicks();
        Stream.of("invalid", "policy").forEach(reason -> ingest.skipped(reason, 0));
        this.setAside = meters.counter("waymark.analytics.records.set.aside");
    }

    /** Counts them in as few transactions as fit in memory. */
    @Override
    public void handle(List<ClickRecord> records) {
        for (Iterator<ClickRecord> rest = records.iterator(); rest.hasNext(); ) {
            PendingRecords pending = new PendingRecords(ingest.newLoad());
            while (rest.hasNext() && !pending.load.isFull()) {
                read(rest.next(), pending);
            }
            count(pending);
        }
    }

    /** Classifies the record's clicks and adds them to those pending. */
    private void read(ClickRecord origin, PendingRecords pending) {
        ClickBatch batch;
        try {
            batch = ClickBatch.decode(origin.batch());
        } catch (IllegalArgumentException unreadable) {
            setAside(origin, String.valueOf(unreadable.getMessage()));
            return;
        }
        if (batch.atMillis() <= 0 || batch.atMillis() > clock.millis() + MOST_SKEW.toMillis()) {
            setAside(origin, "The batch's time can't be right.");
            return;
        }
        if (!batch.notFound().isEmpty()) {
            countNotFound(origin, batch);
            return;
        }
        boolean dated = batch.lostSince() > 0 && batch.lostSince() <= batch.atMillis();
        if (dated) {
            pending.gaps.add(Gap.of(Gap.Reason.LOST, batch.lostSince(), batch.atMillis()));
            if (batch.clicks().isEmpty()) {
                return;
            }
        }
        List<Click> clicks = recording
                ? batch.clicks().stream().filter(RecordCounter::namesALink).toList()
                : List.of();
        int skipped = batch.clicks().size() - clicks.size();
        if (skipped > 0) {
            ingest.skipped(recording ? "invalid" : "policy", skipped);
            pending.gaps.add(Gap.of(
                    recording ? Gap.Reason.UNREADABLE : Gap.Reason.NOT_RECORDED, batch.atMillis(), batch.atMillis()));
        }
        pending.origins.put(batch.id(), origin);
        pending.load.add(batch.id(), batch.atMillis(), batch.weight(), batch.lost(), classifier.classify(clicks));
    }

    private void countNotFound(ClickRecord origin, ClickBatch batch) {
        try {
            jdbi.useTransaction(transaction -> NotFoundTable.add(transaction, batch));
        } catch (RuntimeException failure) {
            if (!DataErrors.isRefusal(failure)) {
                throw failure;
            }
            LOG.warnf(
                    "The unknown paths at offset %d were refused by the database, and are left out.", origin.offset());
        }
    }

    private void count(PendingRecords pending) {
        if (!pending.gaps.isEmpty()) {
            jdbi.useTransaction(transaction -> Gaps.record(transaction, pending.gaps));
        }
        count(pending.load, pending.origins);
    }

    private void count(TransactionLoad load, Map<UUID, ClickRecord> origins) {
        List<RawBatch> batches = load.batches();
        try {
            ingest.committed(jdbi.inTransaction(transaction -> ingest.count(transaction, load)));
        } catch (RuntimeException failure) {
            if (!DataErrors.isRefusal(failure)) {
                throw failure;
            }
            if (batches.size() == 1) {
                RawBatch batch = batches.get(0);
                setAside(
                        requireNonNull(origins.get(batch.id())),
                        "The database refused the batch.",
                        batch.firstAt(),
                        batch.lastAt());
            } else {
                batches.forEach(batch -> count(load.only(List.of(batch)), origins));
            }
        }
    }

    /** For a record whose clicks' times are unknown: they are taken to be since the batch before it. */
    private void setAside(ClickRecord record, String cause) {
        long at = writtenAt(record);
        long since =
                jdbi.withHandle(handle -> RawBatches.latestBefore(handle, at).orElse(at));
        setAside(record, cause, since, at);
    }

    private void setAside(ClickRecord record, String cause, long fromMillis, long toMillis) {
        jdbi.useTransaction(transaction -> {
            // A topic that was made again uses the same offsets.
            transaction.execute("""
                    INSERT INTO set_aside VALUES (?, ?, ?, ?)
                    ON CONFLICT (kafka_partition, kafka_offset) DO UPDATE SET at = excluded.at, cause = excluded.cause
                    """, record.partition(), record.offset(), writtenAt(record), cause);
            Gaps.record(transaction, List.of(Gap.of(Gap.Reason.UNREADABLE, fromMillis, toMillis)));
        });
        setAside.increment();
        LOG.warnf("Set aside offset %d of partition %d: %s", record.offset(), record.partition(), cause);
    }

    private long writtenAt(ClickRecord record) {
        return record.timestamp() > 0 ? Math.min(record.timestamp(), clock.millis()) : clock.millis();
    }

    private static boolean namesALink(Click click) {
        int names = click.workspace().length() + click.domain().length();
        return click.atMillis() > 0
                && isName(click.workspace())
                && isName(click.domain())
                && isName(click.code())
                && click.campaign().indexOf('\0') < 0
                && names + Math.max(click.code().length(), click.campaign().length()) <= LONGEST_KEY;
    }

    private static boolean isName(String text) {
        return !text.isEmpty() && text.indexOf('\0') < 0;
    }
}
