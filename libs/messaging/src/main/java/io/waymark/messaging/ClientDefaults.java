package io.waymark.messaging;

import io.quarkus.arc.Unremovable;
import io.smallrye.reactive.messaging.ClientCustomizer;
import io.waymark.platform.KafkaTimeouts;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.eclipse.microprofile.config.Config;

/** Defaults for every channel's Kafka client. The operator's {@code kafka.*} settings and the channel's own win over them. */
@Singleton
@Unremovable
final class ClientDefaults implements ClientCustomizer<Map<String, Object>> {
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(4);
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(10);

    @Override
    public Map<String, Object> customize(String channel, Config settings, Map<String, Object> given) {
        // Nothing reads the client's own metrics, and setting them up slows a start.
        given.putIfAbsent(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
        given.putIfAbsent(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
        if (given.containsKey(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG)) {
            Map<String, Object> producer = KafkaTimeouts.forProducer(given, SEND_TIMEOUT, SEND_TIMEOUT);
            // The connector reads this one back as text.
            producer.computeIfPresent(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, (name, millis) -> millis.toString());
            return producer;
        }
        given.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        given.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");
        given.putIfAbsent(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, 8 << 20);
        // A killed replica's partitions wait this long for another.
        given.putIfAbsent(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 6_000);
        given.putIfAbsent(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, 1_500);
        // A broker that restarts after a crash can wait this long for members that are gone. The default is 5 minutes.
        given.putIfAbsent(ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG, 60_000);

        return KafkaTimeouts.forConsumer(given, CALL_TIMEOUT);
    }
}
