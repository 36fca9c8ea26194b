package io.waymark.worker;

import com.google.common.collect.Maps;
import io.waymark.core.policy.Policy;
import io.waymark.platform.KafkaTimeouts;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Makes Kafka consumers that commit only when told to, and never create a topic. */
public final class Consumers {
    /** Where a group with no stored position starts. */
    public enum From {
        EARLIEST,
        LATEST
    }

    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(10);

    private Consumers() {}

    /** @param broker the operator's {@code kafka.*} settings, such as those for TLS, which win over the tuning */
    public static Consumer<byte[], byte[]> open(
            Map<String, Object> broker, String group, From from, Map<String, Object> tuning) {
        Map<String, Object> config = new HashMap<>(tuning);
        config.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 1_000);
        config.put(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, 8 << 20);
        // A killed replica's partitions wait this long for another.
        config.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 6_000);
        config.put(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, 1_500);
        // Nothing reads the client's own metrics, and setting them up slows a start.
        config.put(ConsumerConfig.METRIC_REPORTER_CLASSES_CONFIG, "");
        config.put(ConsumerConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        config.putAll(Maps.filterKeys(
                KafkaTimeouts.forConsumer(broker, CALL_TIMEOUT), ConsumerConfig.configNames()::contains));
        config.put(ConsumerConfig.GROUP_ID_CONFIG, group);
        config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, Policy.spelling(from));
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }
}
