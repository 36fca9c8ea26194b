package io.waymark.create.outbox;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.waymark.platform.Site;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** The links topic. Its calls block, and are the relay's alone. Nothing connects at start-up, so Kafka can't stop that. */
@Singleton
public final class LinksTopic {
    private static final int DEADLINE_MILLIS = 8_000;

    /** The links topic, as it is made if it is missing. */
    @ConfigMapping(prefix = "waymark.link-events")
    interface Settings {
        /** The most consumers of one service that can share the work. */
        @WithDefault("6")
        int partitions();

        /** How long a consumer may be away without missing events. */
        @WithDefault("7d")
        Duration retention();
    }

    private final Map<String, Object> broker;
    private final String name;
    private final Settings settings;
    private volatile @Nullable Producer<byte[], byte[]> producer;

    LinksTopic(@Identifier("default-kafka-broker") Map<String, Object> broker, Site site, Settings settings) {
        this.broker = broker;
        this.name = site.linksTopic();
        this.settings = settings;
    }

    void connect() {
        if (producer == null) {
            createTopic();
            Map<String, Object> config = new HashMap<>(broker);
            config.put(ProducerConfig.ACKS_CONFIG, "all");
            config.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, DEADLINE_MILLIS / 2);
            config.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, DEADLINE_MILLIS / 2);
            config.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, DEADLINE_MILLIS);
            producer = new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
        }
    }

    /** Returns once the brokers have all of the events. */
    void send(List<byte[]> events) {
        Producer<byte[], byte[]> connected = requireNonNull(producer);
        try {
            List<Future<RecordMetadata>> receipts = new ArrayList<>();
            for (byte[] event : events) {
                Future<RecordMetadata> receipt = connected.send(new ProducerRecord<>(name, event));
                if (receipt.isDone()) {
                    // It was refused after a wait, as each of the others would be.
                    Futures.getUnchecked(receipt);
                }
                receipts.add(receipt);
            }
            receipts.forEach(Futures::getUnchecked);
        } catch (RuntimeException failure) {
            // Starting afresh also makes the topic again, should the cluster be a new one.
            close();
            throw failure;
        }
    }

    @PreDestroy
    void close() {
        Producer<byte[], byte[]> connected = producer;
        producer = null;
        if (connected != null) {
            connected.close(Duration.ZERO);
        }
    }

    private void createTopic() {
        NewTopic topic = new NewTopic(name, Optional.of(settings.partitions()), Optional.empty())
                .configs(Map.of(
                        "retention.ms", String.valueOf(settings.retention().toMillis())));
        try (Admin admin = Admin.create(broker)) {
            CreateTopicsOptions options = new CreateTopicsOptions().timeoutMs(DEADLINE_MILLIS);
            Futures.getUnchecked(admin.createTopics(List.of(topic), options).all());
        } catch (UncheckedExecutionException refused) {
            // Where we may not make topics, the operator has made it.
            if (!(refused.getCause() instanceof TopicExistsException
                    || refused.getCause() instanceof org.apache.kafka.common.errors.AuthorizationException)) {
                throw refused;
            }
        }
    }
}
