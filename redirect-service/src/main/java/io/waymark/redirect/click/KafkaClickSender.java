package io.waymark.redirect.click;

import io.waymark.core.click.ClickHandler;
import io.waymark.core.click.ClickRecord;
import io.waymark.core.click.RefusedBatchesException;
import io.waymark.platform.KafkaTimeouts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Returns once every in-sync broker has the records. It uses Kafka's own producer, which keeps the service small. */
public final class KafkaClickSender implements ClickHandler {
    private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(3);
    private static final Duration METADATA_TIMEOUT = Duration.ofSeconds(1);

    private final Map<String, Object> kafka;
    private final String topic;
    private @Nullable Producer<byte[], byte[]> producer;

    public KafkaClickSender(Map<String, Object> kafka, String topic) {
        this.kafka = KafkaTimeouts.forProducer(kafka, REQUEST_TIMEOUT, METADATA_TIMEOUT);
        this.kafka.put(ProducerConfig.ACKS_CONFIG, "all");
        this.kafka.putIfAbsent(ProducerConfig.BUFFER_MEMORY_CONFIG, 8 << 20);
        this.topic = topic;
    }

    @Override
    public void handle(List<ClickRecord> records) {
        // Made here because an unknown host name fails it.
        if (producer == null) {
            producer = new KafkaProducer<>(kafka, new ByteArraySerializer(), new ByteArraySerializer());
        }
        // Fails once, where each send would wait for the topic's metadata in turn.
        producer.partitionsFor(topic);
        List<Future<RecordMetadata>> sends = new ArrayList<>();
        for (ClickRecord record : records) {
            sends.add(producer.send(new ProducerRecord<>(topic, null, record.timestamp(), null, record.batch())));
        }
        Set<Integer> tooLarge = new HashSet<>();
        for (int i = 0; i < sends.size(); i++) {
            try {
                sends.get(i).get();
            } catch (InterruptedException stopping) {
                throw new InterruptException(stopping);
            } catch (ExecutionException failure) {
                if (!(failure.getCause() instanceof RecordTooLargeException)) {
                    // An idempotent producer can end up in a state that it never leaves.
                    producer.close(Duration.ZERO);
                    producer = null;
                    throw new KafkaException(failure);
                }
                tooLarge.add(i);
            }
        }
        if (!tooLarge.isEmpty()) {
            throw new RefusedBatchesException(tooLarge);
        }
    }
}
