package io.waymark.worker;

import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import java.time.Duration;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;

/** To a consumer, a Kafka that is down looks like a quiet topic. This asks after a silence, so that an outage throws. */
public final class Poller {
    private static final Duration POLL = Duration.ofMillis(250);
    private static final Duration SILENCE = Duration.ofSeconds(30);

    private final Consumer<byte[], byte[]> consumer;
    private final Stopwatch silent;

    public Poller(Consumer<byte[], byte[]> consumer) {
        this(consumer, Ticker.systemTicker());
    }

    Poller(Consumer<byte[], byte[]> consumer, Ticker ticker) {
        this.consumer = consumer;
        this.silent = Stopwatch.createStarted(ticker);
    }

    public ConsumerRecords<byte[], byte[]> poll() {
        ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
        if (!records.isEmpty()) {
            silent.reset().start();
        } else if (silent.elapsed().compareTo(SILENCE) > 0) {
            consumer.listTopics();
            silent.reset().start();
        }
        return records;
    }
}
