package io.waymark.abuse.background;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.common.annotation.Identifier;
import io.waymark.core.policy.Policy;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** Follows Kafka topics in the background. Start-up and readiness never wait for Kafka: takedowns must work without it. */
@Singleton
public final class Topics {
    private static final Duration POLL = Duration.ofMillis(500);

    /** Where a group with no stored position starts. */
    public enum From {
        EARLIEST,
        LATEST
    }

    private final Map<String, Object> broker;
    private final String group;
    private final Background background;
    private final MeterRegistry metrics;

    Topics(
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            SiteSettings site,
            Background background,
            MeterRegistry metrics) {
        this.broker = broker;
        this.group = site.kafkaPrefix() + ".abuse";
        this.background = background;
        this.metrics = metrics;
    }

    /** Hands over each record at least once: after a failure, reading resumes from the last that was handled. */
    public <T> void follow(
            String task, String topic, From from, Function<byte[], T> decoder, Consumer<List<T>> handler) {
        background.every(task, Duration.ZERO, () -> {
            try (KafkaConsumer<byte[], byte[]> consumer = connect(task, from)) {
                consumer.subscribe(List.of(topic));
                while (!background.isStopping()) {
                    ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
                    if (!records.isEmpty()) {
                        handler.accept(Streams.stream(records)
                                .flatMap(record -> decode(record.value(), decoder))
                                .toList());
                        consumer.commitSync(Duration.ofSeconds(10));
                    }
                }
            }
        });
    }

    private <T> Stream<T> decode(byte @Nullable [] value, Function<byte[], T> decoder) {
        try {
            return Stream.of(decoder.apply(requireNonNullElse(value, new byte[0])));
        } catch (IllegalArgumentException unreadable) {
            metrics.counter("waymark.abuse.dropped", "reason", "unreadable-record")
                    .increment();
            return Stream.empty();
        }
    }

    private KafkaConsumer<byte[], byte[]> connect(String task, From from) {
        Map<String, Object> config = new HashMap<>();
        config.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 20);
        config.put(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, 4 << 20);
        config.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 10_000);
        config.put(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, 1_000);
        // The topic may be made after we subscribe.
        config.put(ConsumerConfig.METADATA_MAX_AGE_CONFIG, 10_000);
        config.putAll(Maps.filterKeys(broker, ConsumerConfig.configNames()::contains));
        config.put(ConsumerConfig.GROUP_ID_CONFIG, group);
        config.put(ConsumerConfig.CLIENT_ID_CONFIG, group + "." + task);
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, Policy.spelling(from));
        config.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }
}
