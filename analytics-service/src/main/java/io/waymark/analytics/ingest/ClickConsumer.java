package io.waymark.analytics.ingest;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.analytics.background.Workers;
import io.waymark.analytics.rollup.Changes;
import io.waymark.analytics.topic.ClickTopic;
import io.waymark.analytics.topic.TopicSettings;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * Reads the clicks topic. Offsets are committed after the transaction that counted them, and any failure starts a new
 * consumer from those offsets. So a batch may come twice but is never skipped, and an outage is waited out.
 */
@Singleton
final class ClickConsumer {
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    /** A viral link's clicks share rollup rows, so the more of them a transaction takes, the less each costs. */
    private static final int CLICKS_A_TRANSACTION = 100_000;

    private final ClickTopic topic;
    private final RecordCounter counter;
    private final Workers workers;

    /** Each consumer's unread batches by partition. They outlast a failure, which is when they matter most. */
    private final List<Map<TopicPartition, Long>> lags = new CopyOnWriteArrayList<>();

    ClickConsumer(ClickTopic topic, RecordCounter counter, Workers workers, MeterRegistry meters) {
        this.topic = topic;
        this.counter = counter;
        this.workers = workers;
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

    void start(@Observes StartupEvent start, TopicSettings settings) {
        for (int i = 0; i < settings.consumers(); i++) {
            Map<TopicPartition, Long> lag = new ConcurrentHashMap<>();
            lags.add(lag);
            workers.start("ingest", () -> consume(lag));
        }
    }

    private Duration consume(Map<TopicPartition, Long> lag) {
        topic.prepare();
        Consumer<byte[], byte[]> consumer = topic.consumer();
        try {
            consumer.subscribe(List.of(topic.name()), new Assignments(consumer, lag));
            while (!workers.stopping()) {
                ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
                consumer.assignment()
                        .forEach(partition -> consumer.currentLag(partition)
                                .ifPresent(unread -> lag.put(
                                        partition,
                                        unread + records.records(partition).size())));
                Iterator<ConsumerRecord<byte[], byte[]>> rest = records.iterator();
                while (rest.hasNext() && !workers.stopping()) {
                    consumer.commitSync(countSome(rest), DEADLINE);
                }
            }
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
        }
        return Duration.ZERO;
    }

    /** Counts one transaction's worth, and returns the offsets that follow it. */
    private Map<TopicPartition, OffsetAndMetadata> countSome(Iterator<ConsumerRecord<byte[], byte[]>> records) {
        Map<TopicPartition, OffsetAndMetadata> next = new HashMap<>();
        List<RecordCounter.Decoded> readable = new ArrayList<>();
        Set<String> codes = new HashSet<>();
        int clicks = 0;
        while (records.hasNext() && clicks < CLICKS_A_TRANSACTION && codes.size() < Changes.LINKS_A_TRANSACTION) {
            ConsumerRecord<byte[], byte[]> record = records.next();
            Optional<RecordCounter.Decoded> read = counter.read(record);
            if (read.isPresent()) {
                readable.add(read.get());
                read.get()
                        .batch()
                        .visits()
                        .forEach(visit -> codes.add(visit.click().code()));
                clicks += read.get().batch().visits().size();
            }
            next.put(
                    new TopicPartition(record.topic(), record.partition()), new OffsetAndMetadata(record.offset() + 1));
        }
        counter.count(readable);
        return next;
    }

    private final class Assignments implements ConsumerRebalanceListener {
        private final Consumer<byte[], byte[]> consumer;
        private final Map<TopicPartition, Long> lag;

        Assignments(Consumer<byte[], byte[]> consumer, Map<TopicPartition, Long> lag) {
            this.consumer = consumer;
            this.lag = lag;
        }

        @Override
        public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
            lag.keySet().retainAll(consumer.assignment());
            Map<TopicPartition, OffsetAndMetadata> committed = consumer.committed(Set.copyOf(partitions), DEADLINE);
            Map<TopicPartition, OffsetAndMetadata> overtaken = new HashMap<>();
            consumer.beginningOffsets(partitions, DEADLINE).forEach((partition, first) -> {
                OffsetAndMetadata done = committed.get(partition);
                if ((done == null ? 0 : done.offset()) < first) {
                    overtaken.put(partition, new OffsetAndMetadata(first));
                }
            });
            if (!overtaken.isEmpty()) {
                counter.missedRecords();
                consumer.commitSync(overtaken, DEADLINE);
            }
        }

        @Override
        public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
            // All that was polled is counted and committed before the next poll.
        }
    }
}
