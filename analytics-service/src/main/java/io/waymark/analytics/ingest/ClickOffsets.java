package io.waymark.analytics.ingest;

import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.IncomingKafkaRecord;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import io.smallrye.reactive.messaging.kafka.commit.KafkaCommitHandler;
import io.waymark.analytics.coverage.TopicWatch;
import io.waymark.analytics.topic.Generation;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * One consumer's offsets. The connector's own strategies remember the highest one, which means nothing once the topic has
 * been made again. Here each commit names the topic's {@link Generation}, and a new generation makes the consumer start over.
 */
final class ClickOffsets implements KafkaCommitHandler {
    private static final Logger LOG = Logger.getLogger(ClickOffsets.class);
    private static final Duration DEADLINE = Duration.ofSeconds(30);

    private final KafkaConsumer<?, ?> channel;
    private final TopicWatch watch;
    private final OffsetGapDetector gapDetector;
    private final Map<TopicPartition, Long> counted = new ConcurrentHashMap<>();
    private volatile boolean started;
    private volatile long lag;

    /** Null while the consumer's positions can't be trusted. */
    private volatile @Nullable Generation generation;

    ClickOffsets(KafkaConsumer<?, ?> channel, TopicWatch watch, OffsetGapDetector gapDetector) {
        this.channel = channel;
        this.watch = watch;
        this.gapDetector = gapDetector;
    }

    /** The batches of this consumer's partitions that are not counted yet. */
    long lag() {
        return lag;
    }

    int partitions() {
        return counted.size();
    }

    /** Throws if Kafka doesn't answer. */
    void check() {
        if (started) {
            channel.runOnPollingThread(consumer -> {
                        if (!watch.generation().equals(generation)) {
                            consumer.enforceRebalance();
                        }
                        lag = consumer.endOffsets(counted.keySet()).entrySet().stream()
                                .mapToLong(end -> Math.max(0, end.getValue() - counted.getOrDefault(end.getKey(), 0L)))
                                .sum();
                    })
                    .await()
                    .atMost(DEADLINE);
        }
    }

    @Override
    public void partitionsAssigned(Collection<TopicPartition> partitions) {
        started = true;
        generation = null;
        Generation current = watch.generation();
        Consumer<?, ?> consumer = channel.unwrap();
        counted.keySet().retainAll(consumer.assignment());
        Map<TopicPartition, OffsetAndMetadata> committed = consumer.committed(consumer.assignment());
        Map<TopicPartition, OffsetAndMetadata> moved = new HashMap<>();
        consumer.beginningOffsets(consumer.assignment()).forEach((partition, oldest) -> {
            OffsetAndMetadata done = committed.get(partition);
            long next = gapDetector.resume(
                    partition.partition(),
                    done != null && current.accepts(done.metadata()) ? done.offset() : 0,
                    oldest);
            if (next != (done == null ? 0 : done.offset())) {
                moved.put(partition, new OffsetAndMetadata(next, current.commitMetadata()));
            }
            consumer.seek(partition, next);
            counted.put(partition, next);
        });
        consumer.commitSync(moved);
        generation = current;
    }

    /**
     * The next batch doesn't wait for the commit, which is queued behind a poll that can take a second. After a commit
     * that fails, the consumer starts over from the last one that worked.
     */
    @Override
    public <K, V> Uni<Void> handle(IncomingKafkaRecord<K, V> record) {
        TopicPartition partition = new TopicPartition(record.getTopic(), record.getPartition());
        int fetchedIn = record.getMetadata(IncomingKafkaRecordMetadata.class)
                .orElseThrow()
                .getConsumerGroupGenerationId();
        channel.runOnPollingThread(consumer -> {
                    Generation current = generation;
                    // A record from before the last rebalance may be another consumer's by now, or of an earlier topic.
                    if (current != null && fetchedIn == consumer.groupMetadata().generationId()) {
                        counted.put(partition, record.getOffset() + 1);
                        consumer.commitSync(Map.of(
                                partition, new OffsetAndMetadata(record.getOffset() + 1, current.commitMetadata())));
                    }
                })
                .subscribe()
                .with(committed -> {}, failure -> {
                    LOG.debug("An offset was not committed", failure);
                    generation = null;
                });
        return Uni.createFrom().voidItem();
    }
}
