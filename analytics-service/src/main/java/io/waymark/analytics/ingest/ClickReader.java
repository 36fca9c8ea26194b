package io.waymark.analytics.ingest;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import io.waymark.analytics.topic.Generation;
import io.waymark.worker.Poller;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * One Kafka consumer's life. Offsets are committed after the transaction that counted them, and any failure ends the
 * consumer, so that the next starts from those offsets. A batch may come twice, but is never skipped.
 *
 * <p>A busy link's clicks share rollup rows, so the more of them a transaction takes, the less each costs. After a
 * transaction the reader therefore gathers for several times as long as it took, or until the load is full.
 */
final class ClickReader implements ConsumerRebalanceListener {
    private static final int GATHERING_OVER_WRITING = 10;
    private static final Duration LONGEST_GATHERING = Duration.ofSeconds(2);

    private final Consumer<byte[], byte[]> consumer;
    private final RecordCounter counter;
    private final Map<TopicPartition, Long> lag;
    private final Continuity continuity;
    private final Generation generation;

    /** To commit once the reading is counted. */
    private final Map<TopicPartition, OffsetAndMetadata> nextOffsets = new HashMap<>();

    private final Stopwatch gathered = Stopwatch.createStarted();
    private Duration gathering = Duration.ZERO;
    private Reading reading;

    /** @param lag kept up to date with the unread batches of each assigned partition */
    ClickReader(
            Consumer<byte[], byte[]> consumer,
            RecordCounter counter,
            Continuity continuity,
            Generation generation,
            Map<TopicPartition, Long> lag) {
        this.consumer = consumer;
        this.counter = counter;
        this.lag = lag;
        this.continuity = continuity;
        this.generation = generation;
        this.reading = counter.begin();
    }

    void readUntil(String topic, BooleanSupplier stopping) {
        try {
            consumer.subscribe(List.of(topic), this);
            Poller poller = new Poller(consumer);
            while (!stopping.getAsBoolean()) {
                ConsumerRecords<byte[], byte[]> records = poller.poll();
                noteLag(records);
                Iterator<ConsumerRecord<byte[], byte[]>> rest = records.iterator();
                while (rest.hasNext() && !stopping.getAsBoolean()) {
                    ConsumerRecord<byte[], byte[]> record = rest.next();
                    continuity.follow(record.partition(), record.offset(), record.timestamp());
                    counter.read(
                            new Reading.Origin(record.partition(), record.offset(), record.timestamp()),
                            record.value(),
                            reading);
                    nextOffsets.put(new TopicPartition(topic, record.partition()), commitAt(record.offset() + 1));
                    if (reading.load.isFull() || gathered.elapsed().compareTo(LONGEST_GATHERING) > 0) {
                        count();
                    }
                }
                if (gathered.elapsed().compareTo(gathering) > 0) {
                    count();
                }
            }
        } finally {
            // Closing revokes the partitions, and must not count a reading that a failure broke off.
            nextOffsets.clear();
            consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
        }
    }

    private void count() {
        if (nextOffsets.isEmpty()) {
            return;
        }
        Reading read = reading;
        Map<TopicPartition, OffsetAndMetadata> offsets = Map.copyOf(nextOffsets);
        nextOffsets.clear();
        reading = counter.begin();
        gathered.reset().start();
        counter.count(read);
        consumer.commitSync(offsets);
        gathering = Comparators.min(gathered.elapsed().multipliedBy(GATHERING_OVER_WRITING), LONGEST_GATHERING);
        gathered.reset().start();
    }

    private void noteLag(ConsumerRecords<byte[], byte[]> records) {
        for (TopicPartition partition : consumer.assignment()) {
            consumer.currentLag(partition)
                    .ifPresent(unread -> lag.put(
                            partition, unread + records.records(partition).size()));
        }
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        lag.keySet().retainAll(consumer.assignment());
        Map<TopicPartition, OffsetAndMetadata> committed = consumer.committed(Set.copyOf(partitions));
        Map<TopicPartition, OffsetAndMetadata> moved = new HashMap<>();
        consumer.beginningOffsets(partitions).forEach((partition, oldest) -> {
            OffsetAndMetadata done = committed.get(partition);
            long counted = done != null && generation.accepts(done.metadata()) ? done.offset() : 0;
            long next = continuity.resume(partition.partition(), counted, oldest);
            if (next != (done == null ? 0 : done.offset())) {
                moved.put(partition, commitAt(next));
                consumer.seek(partition, next);
            }
        });
        if (!moved.isEmpty()) {
            consumer.commitSync(moved);
        }
    }

    private OffsetAndMetadata commitAt(long offset) {
        return new OffsetAndMetadata(offset, generation.commitMetadata());
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        count();
    }
}
