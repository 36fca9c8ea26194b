package io.waymark.analytics.ingest;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import io.waymark.worker.Poller;
import java.time.Duration;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/**
 * One Kafka consumer's life. Offsets are committed after the transaction that counted them, and any failure ends the
 * consumer, so that the next starts from those offsets. A batch may come twice, but is never skipped.
 *
 * <p>A busy link's clicks share rollup rows, so the more of them a transaction takes, the less each costs. After a
 * transaction the reader therefore gathers for several times as long as it took, or until the load is full.
 */
final class ClickReader implements ConsumerRebalanceListener {
    static final Duration DEADLINE = Duration.ofSeconds(10);
    private static final int GATHERING_OVER_WRITING = 10;
    private static final Duration LONGEST_GATHERING = Duration.ofSeconds(2);

    private final Consumer<byte[], byte[]> consumer;
    private final RecordCounter counter;
    private final Map<TopicPartition, Long> lag;
    private final Continuity continuity;
    private final Stopwatch gathered = Stopwatch.createStarted();
    private Duration gathering = Duration.ZERO;
    private Reading reading;

    /** @param lag kept up to date with the unread batches of each assigned partition */
    ClickReader(Consumer<byte[], byte[]> consumer, RecordCounter counter, Map<TopicPartition, Long> lag) {
        this.consumer = consumer;
        this.counter = counter;
        this.lag = lag;
        this.continuity = new Continuity(consumer, counter);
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
                    continuity.follow(record);
                    counter.read(record, reading);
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
            reading = counter.begin();
            consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
        }
    }

    private void count() {
        if (reading.nextOffsets.isEmpty()) {
            return;
        }
        Reading read = reading;
        reading = counter.begin();
        gathered.reset().start();
        counter.count(read);
        consumer.commitSync(read.nextOffsets, DEADLINE);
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
        continuity.resume(partitions);
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        count();
    }
}
