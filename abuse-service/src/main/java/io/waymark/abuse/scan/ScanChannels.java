package io.waymark.abuse.scan;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Uni;
import io.waymark.core.link.LinkEvent;
import io.waymark.core.policy.Plan;
import io.waymark.messaging.ClickRecords;
import io.waymark.messaging.IncomingChannels;
import io.waymark.messaging.TopicSetup;
import io.waymark.platform.Site;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Feeds the scans from Kafka. Start-up and readiness never wait for it: takedowns must work without it. */
@Singleton
final class ScanChannels {
    private static final Logger LOG = Logger.getLogger(ScanChannels.class);

    private final Set<String> awaited = ConcurrentHashMap.newKeySet();
    private final IncomingChannels channels;
    private final NewLinks newLinks;
    private final ClickWatch clicks;
    private final Counter unreadable;

    ScanChannels(IncomingChannels channels, NewLinks newLinks, ClickWatch clicks, MeterRegistry metrics) {
        this.channels = channels;
        this.newLinks = newLinks;
        this.clicks = clicks;
        this.unreadable = metrics.counter("waymark.abuse.dropped", "reason", "unreadable-record");
    }

    void start(
            @Observes StartupEvent start,
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            Site site,
            Plan plan) {
        channels.openWhen("abuse-link-events", "link-events", () -> partitionsOf(broker, site.linksTopic()));
        if (plan.recordsClicks()) {
            channels.openWhen("abuse-clicks", "clicks", () -> partitionsOf(broker, site.clicksTopic()));
        }
    }

    @Incoming("abuse-link-events")
    Uni<Void> linkEvents(ConsumerRecords<byte[], byte[]> records) {
        return channels.untilDone(
                "link-events",
                () -> newLinks.handle(Streams.stream(records)
                        .flatMap(record -> decode(record.value()))
                        .toList()));
    }

    @Incoming("abuse-clicks")
    Uni<Void> clicks(ConsumerRecords<byte[], byte[]> records) {
        return channels.untilDone("clicks", () -> clicks.handle(ClickRecords.of(records)));
    }

    /** Another service makes each topic. */
    private int partitionsOf(Map<String, Object> broker, String topic) {
        try (Admin admin = TopicSetup.admin(broker)) {
            int partitions = TopicSetup.describe(admin, topic)
                    .map(found -> found.partitions().size())
                    .orElse(0);
            if (partitions == 0 && awaited.add(topic)) {
                LOG.infof("Waiting for the topic %s", topic);
            }
            return partitions;
        }
    }

    private Stream<LinkEvent> decode(byte @Nullable [] value) {
        try {
            return Stream.of(LinkEvent.decode(requireNonNullElse(value, new byte[0])));
        } catch (IllegalArgumentException damaged) {
            unreadable.increment();
            return Stream.empty();
        }
    }
}
