package io.waymark.analytics.ingest;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.analytics.classify.Classifier;
import io.waymark.analytics.coverage.Gap;
import io.waymark.analytics.coverage.Gaps;
import io.waymark.analytics.database.Database;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.policy.Plan;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Jdbi;

/** Counts records of the clicks topic. One that can never be counted is set aside; any other failure is thrown. */
@Singleton
final class RecordCounter {
    private static final Logger LOG = Logger.getLogger(RecordCounter.class);
    private static final Duration MOST_SKEW = Duration.ofDays(1);

    /** In UTF-8, a key of this many characters still fits an index entry. */
    private static final int LONGEST_KEY = 850;

    record Decoded(ConsumerRecord<byte[], byte[]> record, RawBatch batch) {}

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
        Stream.of("invalid", "policy", "deleted-unread").forEach(reason -> ingest.skipped(reason, 0));
        this.setAside = meters.counter("waymark.analytics.records.set.aside");
    }

    /** Empty if there is nothing to count. */
    Optional<Decoded> read(ConsumerRecord<byte[], byte[]> record) {
        ClickBatch batch;
        try {
            batch = ClickBatch.decode(requireNonNullElse(record.value(), new byte[0]));
        } catch (IllegalArgumentException unreadable) {
            setAside(record, String.valueOf(unreadable.getMessage()));
            return Optional.empty();
        }
        if (batch.atMillis() <= 0 || batch.atMillis() > clock.millis() + MOST_SKEW.toMillis()) {
            setAside(record, "The batch's time can't be right.");
            return Optional.empty();
        }
        List<Click> clicks = recording
                ? batch.clicks().stream().filter(RecordCounter::namesALink).toList()
                : List.of();
        int skipped = batch.clicks().size() - clicks.size();
        if (skipped > 0) {
            ingest.skipped(recording ? "invalid" : "policy", skipped);
        }
        RawBatch raw =
                new RawBatch(batch.id(), batch.atMillis(), batch.weight(), batch.lost(), classifier.classify(clicks));
        return Optional.of(new Decoded(record, raw));
    }

    void count(List<Decoded> records) {
        if (records.isEmpty()) {
            return;
        }
        try {
            List<RawBatch> batches = records.stream().map(Decoded::batch).toList();
            ingest.committed(jdbi.inTransaction(transaction -> ingest.count(transaction, batches)));
        } catch (RuntimeException failure) {
            if (!Database.isRefusal(failure)) {
                throw failure;
            }
            if (records.size() == 1) {
                setAside(records.get(0).record(), "The database refused the batch.");
            } else {
                records.forEach(record -> count(List.of(record)));
            }
        }
    }

    /** The topic's retention overtook this service. */
    void missedRecords() {
        long now = clock.millis();
        LOG.error("Kafka deleted clicks before they were counted");
        ingest.skipped("deleted-unread", 1);
        jdbi.useTransaction(transaction -> {
            long since = RawBatches.latestBefore(transaction, now).orElse(0L);
            Gaps.record(transaction, List.of(Gap.of(Gap.Reason.EXPIRED, since, now)));
        });
    }

    private void setAside(ConsumerRecord<byte[], byte[]> record, String cause) {
        long at = record.timestamp() > 0 ? Math.min(record.timestamp(), clock.millis()) : clock.millis();
        jdbi.useTransaction(transaction -> {
            transaction.execute(
                    "INSERT INTO set_aside VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    record.partition(),
                    record.offset(),
                    at,
                    cause);
            Gaps.record(transaction, List.of(Gap.of(Gap.Reason.UNREADABLE, at, at)));
        });
        setAside.increment();
        LOG.warnf("Set aside offset %d of partition %d: %s", record.offset(), record.partition(), cause);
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
