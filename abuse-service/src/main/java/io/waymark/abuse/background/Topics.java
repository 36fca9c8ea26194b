package io.waymark.abuse.background;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.common.annotation.Identifier;
import io.waymark.platform.SiteSettings;
import io.waymark.worker.Consumers;
import io.waymark.worker.Poller;
import io.waymark.worker.Workers;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Follows Kafka topics in the background. Start-up and readiness never wait for Kafka: takedowns must work without it. */
@Singleton
public final class Topics {
    private static final Logger LOG = Logger.getLogger(Topics.class);
    private static final Duration WHILE_MISSING = Duration.ofSeconds(2);

    /** A second's records share a fetch and a commit. */
    private static final Map<String, Object> TUNING =
            Map.of(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 20, ConsumerConfig.FETCH_MIN_BYTES_CONFIG, 256 * 1024);

    /** Takes some records. If it throws, they come again. */
    public interface Handler<T> {
        void handle(List<T> records);
    }

    private final Map<String, Object> broker;
    private final String groupPrefix;
    private final Workers workers;
    private final Counter unreadable;

    Topics(
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            SiteSettings site,
            Workers workers,
            MeterRegistry metrics) {
        this.broker = broker;
        this.groupPrefix = site.kafkaPrefix() + ".abuse.";
        this.workers = workers;
        this.unreadable = metrics.counter("waymark.abuse.dropped", "reason", "unreadable-record");
    }

    /** Each task has a consumer group of its own, so that one which keeps failing doesn't rebalance the other. */
    public <T> void follow(
            String task, String topic, Consumers.From from, Function<byte[], T> decoder, Handler<T> handler) {
        workers.every(task, Duration.ZERO, () -> {
            Consumer<byte[], byte[]> consumer = Consumers.open(broker, groupPrefix + task, from, TUNING);
            try {
                subscribeOnceMade(consumer, topic);
                Poller poller = new Poller(consumer);
                while (!workers.stopping()) {
                    ConsumerRecords<byte[], byte[]> records = poller.poll();
                    if (!records.isEmpty()) {
                        handler.handle(Streams.stream(records)
                                .flatMap(record -> decode(record.value(), decoder))
                                .toList());
                        consumer.commitSync();
                    }
                }
            } finally {
                consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
            }
        });
    }

    /** Another service makes the topic. Subscribing before that fills the log with the client's warnings. */
    private void subscribeOnceMade(Consumer<byte[], byte[]> consumer, String topic) {
        boolean told = false;
        while (!workers.stopping() && !consumer.listTopics().containsKey(topic)) {
            if (!told) {
                LOG.infof("Waiting for the topic %s to be made", topic);
                told = true;
            }
            Uninterruptibles.sleepUninterruptibly(WHILE_MISSING);
        }
        consumer.subscribe(List.of(topic));
    }

    private <T> Stream<T> decode(byte @Nullable [] value, Function<byte[], T> decoder) {
        try {
            return Stream.of(decoder.apply(requireNonNullElse(value, new byte[0])));
        } catch (IllegalArgumentException damaged) {
            unreadable.increment();
            return Stream.empty();
        }
    }
}
