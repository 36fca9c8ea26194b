package io.waymark.analytics.topic;

import static io.waymark.messaging.TopicSetup.answer;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.common.annotation.Identifier;
import io.waymark.analytics.retention.RetentionSettings;
import io.waymark.messaging.TopicSetup;
import io.waymark.platform.Site;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;

/** The clicks topic and this service's consumer group. */
@Singleton
public final class ClickTopic {
    /** Kafka deletes only closed segments, so this is how far past its retention a click may live. */
    private static final Duration SEGMENT = Duration.ofHours(1);

    /** @param counted where the consumer group has got to */
    public record Progress(TopicState topic, Offsets counted) {
        public boolean isDrained() {
            return counted.reach(topic.ends());
        }
    }

    private final String name;
    private final String group;
    private final TopicSetup setup;

    ClickTopic(
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            Site site,
            SiteSettings siteSettings,
            TopicSettings settings,
            RetentionSettings retention,
            MeterRegistry meters) {
        this.name = site.clicksTopic();
        this.group = siteSettings.kafkaPrefix() + ".analytics";
        List<TopicSetup.Setting> limits = List.of(
                new TopicSetup.Setting(
                        TopicConfig.RETENTION_MS_CONFIG,
                        retention.topicRetention(),
                        "This affects privacy: the topic holds visitors' full IP addresses, and keeps them for that"
                                + " long, whatever WAYMARK_STATS_TOPIC_RETENTION says. Set it with the broker's own"
                                + " tools."),
                new TopicSetup.Setting(
                        TopicConfig.SEGMENT_MS_CONFIG,
                        SEGMENT,
                        "This affects privacy: the topic holds visitors' full IP addresses, and may keep them for that"
                                + " long past its retention."));
        this.setup = new TopicSetup(broker, new TopicSetup.Wanted(name, settings.partitions(), limits, true), meters);
    }

    /** Prepares the topic, and waits at most so long for all that it holds now to be counted. */
    public Progress progress(Generation generation, Duration patience) {
        Stopwatch waited = Stopwatch.createStarted();
        try (Admin admin = setup.admin()) {
            TopicDescription description = setup.ensure(admin);
            List<TopicPartition> partitions = IntStream.range(
                            0, description.partitions().size())
                    .mapToObj(partition -> new TopicPartition(name, partition))
                    .toList();
            TopicState topic = new TopicState(
                    description.topicId().toString(),
                    offsets(admin, partitions, OffsetSpec.earliest()),
                    offsets(admin, partitions, OffsetSpec.latest()));
            Progress progress = new Progress(topic, counted(admin, partitions, generation));
            while (!progress.isDrained() && waited.elapsed().compareTo(patience) < 0) {
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(100));
                progress = new Progress(topic, counted(admin, partitions, generation));
            }
            return progress;
        }
    }

    private static Offsets offsets(Admin admin, List<TopicPartition> partitions, OffsetSpec which) {
        var found = admin.listOffsets(Maps.toMap(partitions, partition -> which));
        return new Offsets(partitions.stream()
                .map(partition -> answer(found.partitionResult(partition)).offset())
                .toList());
    }

    private Offsets counted(Admin admin, List<TopicPartition> partitions, Generation generation) {
        Map<TopicPartition, OffsetAndMetadata> committed =
                answer(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
        return new Offsets(partitions.stream()
                .map(partition -> {
                    OffsetAndMetadata done = committed.get(partition);
                    return done != null && generation.accepts(done.metadata()) ? done.offset() : 0L;
                })
                .toList());
    }

    /** Creates the topic if need be, and gives it its settings. Returns how many partitions it has. */
    public int prepare() {
        try (Admin admin = setup.admin()) {
            return setup.ensure(admin).partitions().size();
        }
    }
}
