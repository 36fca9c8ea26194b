package io.waymark.create.outbox;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Futures;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.waymark.platform.KafkaTimeouts;
import io.waymark.platform.Site;
import io.waymark.worker.TopicSetup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** The links topic. Its calls block, and are the relay's alone. Nothing connects at start-up, so Kafka can't stop that. */
@Singleton
public final class LinksTopic {
    private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(4);

    /** A topic that is deleted can come back with the broker's defaults, and no send fail. */
    private static final Duration CHECK_INTERVAL = Duration.ofMinutes(1);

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
    private final TopicSetup setup;
    private final Clock clock;
    private final Stopwatch sinceCheck = Stopwatch.createUnstarted();
    private volatile @Nullable Producer<byte[], byte[]> producer;

    LinksTopic(
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            Site site,
            Settings settings,
            Clock clock,
            MeterRegistry meters) {
        this.broker = broker;
        this.name = site.linksTopic();
        this.clock = clock;
        TopicSetup.Setting retention = new TopicSetup.Setting(
                TopicConfig.RETENTION_MS_CONFIG,
                settings.retention(),
                "Link events name workspaces and codes, and stay for that long. If it is shorter, an abuse service"
                        + " that is away misses new links sooner.");
        this.setup = new TopicSetup(
                broker, new TopicSetup.Wanted(name, settings.partitions(), List.of(retention), false), meters);
    }

    void connect() {
        if (producer == null || sinceCheck.elapsed().compareTo(CHECK_INTERVAL) > 0) {
            try (Admin admin = setup.admin()) {
                setup.ensure(admin);
            }
            sinceCheck.reset().start();
        }
        if (producer == null) {
            Map<String, Object> config = KafkaTimeouts.forProducer(broker, REQUEST_TIMEOUT, REQUEST_TIMEOUT);
            config.put(ProducerConfig.ACKS_CONFIG, "all");
            producer = new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
        }
    }

    /** Returns once the brokers have all of the events. */
    void send(List<byte[]> events) {
        Producer<byte[], byte[]> connected = requireNonNull(producer);
        try {
            List<Future<RecordMetadata>> receipts = new ArrayList<>();
            for (byte[] event : events) {
                // The producer would use the machine's clock, and Kafka refuses or expires a record by its timestamp.
                Future<RecordMetadata> receipt =
                        connected.send(new ProducerRecord<>(name, null, clock.millis(), null, event));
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
}
