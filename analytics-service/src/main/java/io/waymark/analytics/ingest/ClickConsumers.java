package io.waymark.analytics.ingest;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.analytics.coverage.TopicHistory;
import io.waymark.analytics.coverage.TopicWatch;
import io.waymark.analytics.topic.ClickTopic;
import io.waymark.analytics.topic.Generation;
import io.waymark.analytics.topic.TopicSettings;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.common.TopicPartition;

/** Keeps this replica's consumers of the clicks topic running. One that fails is replaced, so an outage is waited out. */
@Singleton
final class ClickConsumers {
    /** Each consumer's unread batches by partition. They outlast a failure, which is when they matter most. */
    private final List<Map<TopicPartition, Long>> lags = new CopyOnWriteArrayList<>();

    ClickConsumers(MeterRegistry meters) {
        meters.gauge(
                "waymark.analytics.lag.batches",
                lags,
                all -> all.stream()
                        .flatMap(lag -> lag.values().stream())
                        .mapToDouble(Long::doubleValue)
                        .sum());
        meters.gauge(
                "waymark.analytics.partitions",
                lags,
                all -> all.stream().mapToDouble(Map::size).sum());
    }

    void start(
            @Observes StartupEvent start,
            ClickTopic topic,
            TopicWatch watch,
            TopicHistory history,
            RecordCounter counter,
            Workers workers,
            TopicSettings settings) {
        for (int i = 0; i < settings.consumers(); i++) {
            Map<TopicPartition, Long> lag = new ConcurrentHashMap<>();
            lags.add(lag);
            workers.every("ingest", Duration.ZERO, () -> {
                topic.prepare();
                Generation generation = watch.generation();
                new ClickReader(topic.consumer(), counter, new Continuity(history::missedRecords), generation, lag)
                        .readUntil(topic.name(), () -> workers.stopping() || !watch.isCurrent(generation));
            });
        }
    }
}
