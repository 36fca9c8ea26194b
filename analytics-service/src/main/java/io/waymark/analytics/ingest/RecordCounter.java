package io.waymark.analytics.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.analytics.classify.Classifier;
import io.waymark.analytics.coverage.Gap;
import io.waymark.analytics.coverage.Gaps;
import io.waymark.analytics.database.Refusals;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.policy.Plan;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Jdbi;

/** Counts records of the clicks topic. One that can never be counted is set aside; any other failure is thrown. */
@Singleton
final class RecordCounter {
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
        Stream.of("invalid", "policy", "deleted-unread").forEach(reason -> ingest.skipped(reason, 0));
        this.setAside = meters.counter("waymark.analytics.records.set.aside");
    }

    Reading begin() {
        return new Reading(ingest.newLoad());
    }

    /** Classifies the record's clicks and adds them to the reading. */
    void read(ConsumerRecord<byte[], byte[]> record, Reading reading) {
        reading.nextOffsets.put(
                new TopicPartition(record.topic(), record.partition()), new OffsetAndMetadata(record.offset() + 1));
        Reading.Origin origin = new Reading.Origin(record.partition(), record.offset(), record.timestamp());
        ClickBatch batch;
        try {
            batch = ClickBatch.decode(requireNonNullElse(record.value(), new byte[0]));
        } catch (IllegalArgumentException unreadable) {
            setAside(origin, String.valueOf(unreadable.getMessage()));
            return;
        }
        if (batch.atMillis() <= 0 || batch.atMillis() > clock.millis() + MOST_SKEW.toMillis()) {
            setAside(origin, "The batch's time can't be right.");
            return;
        }
        List<Click> clicks = recording
                ? batch.clicks().stream().filter(RecordCounter::namesALink).toList()
                : List.of();
        int skipped = batch.clicks().size() - clicks.size();
        if (skipped > 0) {
            ingest.skipped(recording ? "invalid" : "policy", skipped);
        }
        reading.origins.put(batch.id(), origin);
        reading.load.add(batch.id(), batch.atMillis(), batch.weight(), batch.lost(), classifier.classify(clicks));
    }

    void count(Reading reading) {
        count(reading.load, reading.origins);
    }

    private void count(Load load, Map<UUID, Reading.Origin> origins) {
        List<RawBatch> batches = load.batches();
        try {
            ingest.committed(jdbi.inTransaction(transaction -> ingest.count(transaction, load)));
        } catch (RuntimeException failure) {
            if (!Refusals.isRefusal(failure)) {
                throw failure;
            }
            if (batches.size() == 1) {
                setAside(requireNonNull(origins.get(batches.get(0).id())), "The database refused the batch.");
            } else {
                batches.forEach(batch -> count(load.only(List.of(batch)), origins));
            }
        }
    }

    /** The topic's retention overtook this service, which had read the partition up to that time at most. */
    void missedRecords(long readUpTo) {
        long now = clock.millis();
        LOG.error("Kafka deleted clicks before they were counted");
        ingest.skipped("deleted-unread", 1);
        jdbi.useTransaction(transaction -> {
            long since = RawBatches.latestBefore(transaction, Math.min(readUpTo, now))
                    .orElse(0L);
            Gaps.record(transaction, List.of(Gap.of(Gap.Reason.EXPIRED, since, now)));
        });
    }

    private void setAside(Reading.Origin record, String cause) {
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
