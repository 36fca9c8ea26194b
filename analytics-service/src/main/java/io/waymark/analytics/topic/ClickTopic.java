package io.waymark.analytics.topic;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import com.google.common.util.concurrent.Uninterruptibles;
import io.smallrye.common.annotation.Identifier;
import io.waymark.analytics.retention.RetentionSettings;
import io.waymark.platform.Site;
import io.waymark.platform.SiteSettings;
import io.waymark.worker.Consumers;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.jboss.logging.Logger;

/** The clicks topic and this service's consumer group. */
@Singleton
public final class ClickTopic {
    private static final Logger LOG = Logger.getLogger(ClickTopic.class);
    private static final Duration DEADLINE = Duration.ofSeconds(5);

    /** Kafka deletes only closed segments, so this is how far past its retention a click may live. */
    private static final Duration SEGMENT = Duration.ofHours(1);

    /** A broker that restarts after a crash can wait this long for members that are gone. The default is 5 minutes. */
    private static final Map<String, Object> TUNING = Map.of(ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG, 60_000);

    private final Map<String, Object> broker;
    private final String name;
    private final String group;
    private final int partitions;
    private final Duration retention;

    ClickTopic(
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            Site site,
            SiteSettings siteSettings,
            TopicSettings settings,
            RetentionSettings retention) {
        this.broker = broker;
        this.name = site.clicksTopic();
        this.group = siteSettings.kafkaPrefix() + ".analytics";
        this.partitions = settings.partitions();
        this.retention = retention.topicRetention();
    }

    public String name() {
        return name;
    }

    /** Creates the topic if need be, and sets its retention in any case. */
    public void prepare() {
        Map<String, String> limits = Map.of(
                TopicConfig.RETENTION_MS_CONFIG, String.valueOf(retention.toMillis()),
                TopicConfig.SEGMENT_MS_CONFIG, String.valueOf(SEGMENT.toMillis()));
        List<AlterConfigOp> changes = limits.entrySet().stream()
                .map(limit ->
                        new AlterConfigOp(new ConfigEntry(limit.getKey(), limit.getValue()), AlterConfigOp.OpType.SET))
                .toList();
        try (Admin admin = admin()) {
            if (answer(admin.listTopics().names()).contains(name)) {
                Futures.getUnchecked(admin.incrementalAlterConfigs(
                                Map.of(new ConfigResource(ConfigResource.Type.TOPIC, name), changes))
                        .all());
            } else {
                Futures.getUnchecked(admin.createTopics(
                                List.of(new NewTopic(name, Optional.of(partitions), Optional.empty()).configs(limits)))
                        .all());
            }
        } catch (UncheckedExecutionException failed) {
            if (!(failed.getCause() instanceof AuthorizationException)) {
                throw failed;
            }
            LOG.warnf(
                    "Kafka doesn't let this service set up %s. Make it yourself with %s: it holds addresses.",
                    name, limits);
        }
    }

    public Consumer<byte[], byte[]> consumer() {
        return Consumers.open(broker, group, Consumers.From.EARLIEST, TUNING);
    }

    /** Whether all that the topic holds now is counted within the time given. False too if Kafka doesn't answer. */
    public boolean drainsWithin(Duration patience) {
        Stopwatch waited = Stopwatch.createStarted();
        try (Admin admin = admin()) {
            Map<TopicPartition, Long> ends = ends(admin);
            while (!reached(admin, ends)) {
                if (waited.elapsed().compareTo(patience) > 0) {
                    return false;
                }
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(100));
            }
            return true;
        } catch (UncheckedExecutionException | KafkaException unreachable) {
            return false;
        }
    }

    private boolean reached(Admin admin, Map<TopicPartition, Long> ends) {
        Map<TopicPartition, OffsetAndMetadata> committed =
                answer(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
        return ends.entrySet().stream().allMatch(end -> {
            OffsetAndMetadata done = committed.get(end.getKey());
            return (done == null ? 0 : done.offset()) >= end.getValue();
        });
    }

    private Map<TopicPartition, Long> ends(Admin admin) {
        TopicDescription topic = requireNonNull(
                answer(admin.describeTopics(List.of(name)).allTopicNames()).get(name));
        Map<TopicPartition, OffsetSpec> wanted = topic.partitions().stream()
                .collect(Collectors.toMap(
                        partition -> new TopicPartition(name, partition.partition()),
                        partition -> OffsetSpec.latest()));
        return Maps.transformValues(answer(admin.listOffsets(wanted).all()), found -> found.offset());
    }

    private static <T> T answer(Future<T> asked) {
        return requireNonNull(Futures.getUnchecked(asked));
    }

    private Admin admin() {
        Map<String, Object> config = new HashMap<>(Maps.filterKeys(broker, AdminClientConfig.configNames()::contains));
        config.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, (int) DEADLINE.toMillis());
        config.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) DEADLINE.toMillis());
        config.put(AdminClientConfig.METRIC_REPORTER_CLASSES_CONFIG, "");
        return Admin.create(config);
    }
}
