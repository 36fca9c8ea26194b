package io.waymark.analytics.ingest;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Notices records that Kafka deleted before they were read, which a consumer passes over in silence. */
final class Continuity {
    /** Where a partition's next record should be, and when the one before it was written. */
    private record Place(long offset, long readUpTo) {}

    private static final long UNKNOWN = Long.MAX_VALUE;

    private final Consumer<byte[], byte[]> consumer;
    private final RecordCounter counter;
    private final Map<Integer, Place> places = new HashMap<>();

    Continuity(Consumer<byte[], byte[]> consumer, RecordCounter counter) {
        this.consumer = consumer;
        this.counter = counter;
    }

    /** For partitions that were just assigned. */
    void resume(Collection<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> committed =
                consumer.committed(Set.copyOf(partitions), ClickReader.DEADLINE);
        Map<TopicPartition, OffsetAndMetadata> overtaken = new HashMap<>();
        consumer.beginningOffsets(partitions, ClickReader.DEADLINE).forEach((partition, first) -> {
            OffsetAndMetadata done = committed.get(partition);
            long next = done == null ? 0 : done.offset();
            if (next < first) {
                overtaken.put(partition, new OffsetAndMetadata(first));
            }
            places.put(partition.partition(), new Place(Math.max(next, first), UNKNOWN));
        });
        if (!overtaken.isEmpty()) {
            counter.missedRecords(UNKNOWN);
            consumer.commitSync(overtaken, ClickReader.DEADLINE);
        }
    }

    /** For each record as it is read. The topic is neither compacted nor transactional, so it has no other holes. */
    void follow(ConsumerRecord<byte[], byte[]> record) {
        Place expected = places.put(record.partition(), new Place(record.offset() + 1, record.timestamp()));
        if (expected != null && expected.offset() < record.offset()) {
            counter.missedRecords(expected.readUpTo());
        }
    }
}
