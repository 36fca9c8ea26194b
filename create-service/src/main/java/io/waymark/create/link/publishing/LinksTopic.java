package io.waymark.create.link.publishing;

import com.google.common.base.Stopwatch;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import io.waymark.core.link.LinkEvent;
import io.waymark.core.link.LinkEventHandler;
import io.waymark.messaging.TopicSetup;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.config.TopicConfig;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;

/** The links topic. Its calls block, and are the relay's alone. Nothing connects at start-up, so Kafka can't stop that. */
@Singleton
public final class LinksTopic implements LinkEventHandler {
    private static final int MOST_IN_FLIGHT = 100;

    /** Within the time for which the relay may keep its transaction idle. */
    private static final Duration DEADLINE = Duration.ofSeconds(25);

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

    private final MutinyEmitter<byte[]> channel;
    private final TopicSetup setup;
    private final Clock clock;
    private final Stopwatch sinceCheck = Stopwatch.createUnstarted();

    LinksTopic(
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            @Channel("link-events-out") MutinyEmitter<byte[]> channel,
            Site site,
            Settings settings,
            Clock clock,
            MeterRegistry meters) {
        this.channel = channel;
        this.clock = clock;
        TopicSetup.Setting retention = new TopicSetup.Setting(
                TopicConfig.RETENTION_MS_CONFIG,
                settings.retention(),
                "Link events name workspaces and codes, and stay for that long. If it is shorter, an abuse service"
                        + " that is away misses new links sooner.");
        this.setup = new TopicSetup(
                broker,
                new TopicSetup.Wanted(site.linksTopic(), settings.partitions(), List.of(retention), false),
                meters);
    }

    @Override
    public void handle(List<LinkEvent> events) {
        // This also keeps the channel's client from being made before a broker answers: it gets only one attempt.
        if (!sinceCheck.isRunning() || sinceCheck.elapsed().compareTo(CHECK_INTERVAL) > 0) {
            try (Admin admin = setup.admin()) {
                setup.ensure(admin);
            }
            sinceCheck.reset().start();
        }
        try {
            // The first goes alone: with no broker, each of the others would wait in turn.
            Multi<Void> rest = Multi.createFrom()
                    .iterable(events)
                    .skip()
                    .first(1)
                    .onItem()
                    .transformToUni(this::send)
                    .merge(MOST_IN_FLIGHT);
            send(events.get(0)).chain(() -> rest.onItem().ignoreAsUni()).await().atMost(DEADLINE);
        } catch (RuntimeException failure) {
            sinceCheck.reset();
            throw failure;
        }
    }

    /** The client would use the machine's clock, and Kafka refuses or expires a record by its timestamp. */
    private Uni<Void> send(LinkEvent event) {
        return channel.sendMessage(Message.of(event.encode())
                .addMetadata(OutgoingKafkaRecordMetadata.builder()
                        .withTimestamp(clock.instant())
                        .build()));
    }
}
