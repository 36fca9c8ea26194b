package io.waymark.analytics.ingest;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.commit.KafkaCommitHandler;
import io.waymark.analytics.coverage.TopicHistory;
import io.waymark.analytics.coverage.TopicWatch;
import io.waymark.core.click.ClickRecord;
import io.waymark.messaging.ClickRecords;
import io.waymark.messaging.IncomingChannels;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Reads the clicks topic. Offsets are committed after the transaction that counted them, so a batch may come twice, but is never skipped. */
@Singleton
final class ClickChannel {
    private static final String TASK = "ingest";

    private final IncomingChannels channels;
    private final RecordCounter counter;
    private final TopicWatch watch;
    private final OffsetGapDetector gapDetector;
    private final List<ClickOffsets> consumers = new CopyOnWriteArrayList<>();

    ClickChannel(
            IncomingChannels channels,
            RecordCounter counter,
            TopicWatch watch,
            TopicHistory history,
            MeterRegistry meters) {
        this.channels = channels;
        this.counter = counter;
        this.watch = watch;
        this.gapDetector = new OffsetGapDetector(history::missedRecords);
        meters.gauge(
                "waymark.analytics.lag.batches",
                consumers,
                all -> all.stream().mapToDouble(ClickOffsets::lag).sum());
        meters.gauge(
                "waymark.analytics.partitions",
                consumers,
                all -> all.stream().mapToDouble(ClickOffsets::partitions).sum());
    }

    void start(@Observes StartupEvent start, Workers workers) {
        channels.openWhen("clicks", TASK, watch::prepare);
        workers.every(TASK, Duration.ofSeconds(1), () -> consumers.forEach(ClickOffsets::check));
    }

    @Incoming("clicks")
    Uni<Void> count(ConsumerRecords<byte[], byte[]> polled) {
        List<ClickRecord> records = ClickRecords.of(polled);
        return channels.untilDone(TASK, () -> {
            records.forEach(record -> gapDetector.follow(record.partition(), record.offset(), record.timestamp()));
            counter.handle(records);
        });
    }

    @Produces
    @Singleton
    @Identifier("click-offsets")
    KafkaCommitHandler.Factory commitStrategy() {
        return (settings, vertx, consumer, reportFailure) -> {
            ClickOffsets offsets = new ClickOffsets(consumer, watch, gapDetector);
            consumers.add(offsets);
            return offsets;
        };
    }
}
