package io.waymark.messaging;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.platform.KafkaTimeouts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Makes a topic, with as many of its settings as the broker allows. Managed brokers refuse some, which is worth a warning
 * and stops nothing.
 *
 * <p>Kafka's producer can't decline a broker's automatic topic creation. A topic that has no retention of its own is
 * taken for one that was made so, and gets its partitions and settings afterwards.
 */
public final class TopicSetup {
    private static final Logger LOG = Logger.getLogger(TopicSetup.class);
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration WHILE_APPEARING = Duration.ofMillis(100);
    private static final int MOST_LOOKS = 50;

    /** @param consequence what it means for the operator if the broker refuses it */
    public record Setting(String name, Duration value, String consequence) {
        String millis() {
            return String.valueOf(value.toMillis());
        }
    }

    /** @param enforced whether the settings also replace those that an operator gave the topic */
    public record Wanted(String name, int partitions, List<Setting> settings, boolean enforced) {}

    private final Map<String, Object> broker;
    private final Wanted wanted;
    private volatile @Nullable Uuid configured;
    private volatile List<String> warnings = List.of();

    public TopicSetup(Map<String, Object> broker, Wanted wanted, MeterRegistry meters) {
        this.broker = broker;
        this.wanted = wanted;
        Gauge.builder("waymark.topic.warnings", this, setup -> setup.warnings.size())
                .tag("topic", wanted.name())
                .register(meters);
    }

    /** The caller closes it. */
    public Admin admin() {
        return admin(broker);
    }

    public static Admin admin(Map<String, Object> broker) {
        Map<String, Object> config = new HashMap<>(Maps.filterKeys(
                KafkaTimeouts.forAdmin(broker, CALL_TIMEOUT), AdminClientConfig.configNames()::contains));
        config.put(AdminClientConfig.METRIC_REPORTER_CLASSES_CONFIG, "");
        return Admin.create(config);
    }

    /** Cheap once the topic is set up. Throws if Kafka doesn't answer, or if the topic is missing and can't be made. */
    public TopicDescription ensure(Admin admin) {
        TopicDescription topic = describe(admin, wanted.name()).orElseGet(() -> create(admin));
        if (!topic.topicId().equals(configured)) {
            configure(admin, topic);
        }
        return topic;
    }

    /** Empty if the topic is missing. Throws if Kafka doesn't answer. */
    public static Optional<TopicDescription> describe(Admin admin, String topic) {
        try {
            return Optional.ofNullable(
                    answer(admin.describeTopics(List.of(topic)).allTopicNames()).get(topic));
        } catch (UncheckedExecutionException failed) {
            if (failed.getCause() instanceof UnknownTopicOrPartitionException) {
                return Optional.empty();
            }
            throw failed;
        }
    }

    private TopicDescription create(Admin admin) {
        configured = null;
        Optional<Integer> partitions = Optional.of(wanted.partitions());
        Map<String, String> all = new HashMap<>();
        wanted.settings().forEach(setting -> all.put(setting.name(), setting.millis()));
        Throwable refusal = null;
        for (NewTopic attempt : List.of(
                new NewTopic(wanted.name(), partitions, Optional.empty()).configs(all),
                new NewTopic(wanted.name(), partitions, Optional.empty())
                        .configs(Maps.filterKeys(all, TopicConfig.RETENTION_MS_CONFIG::equals)),
                new NewTopic(wanted.name(), partitions, Optional.empty()),
                new NewTopic(wanted.name(), Optional.empty(), Optional.empty()))) {
            refusal = failureOf(admin.createTopics(List.of(attempt)).all());
            if (refusal == null || refusal instanceof TopicExistsException) {
                return awaitTopic(admin);
            }
            if (refusal instanceof RetriableException) {
                break;
            }
        }
        // Without the cause, since a failed task logs only the root's message.
        throw new KafkaException("The topic " + wanted.name() + " is missing, and Kafka didn't make it (" + refusal
                + "). If this service may not make topics, make it yourself with " + all + ".");
    }

    /** Brokers learn of a new topic a moment after the controller has made it. */
    private TopicDescription awaitTopic(Admin admin) {
        for (int look = 0; look < MOST_LOOKS; look++) {
            Optional<TopicDescription> topic = describe(admin, wanted.name());
            if (topic.isPresent()) {
                return topic.get();
            }
            Uninterruptibles.sleepUninterruptibly(WHILE_APPEARING);
        }
        throw new KafkaException("The topic " + wanted.name() + " was made, but has not appeared yet.");
    }

    private void configure(Admin admin, TopicDescription topic) {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, wanted.name());
        Future<Config> asked =
                requireNonNull(admin.describeConfigs(List.of(resource)).values().get(resource));
        Throwable unreadable = failureOf(asked);
        Config present = unreadable == null ? answer(asked) : new Config(List.of());
        ConfigEntry retention = present.get(TopicConfig.RETENTION_MS_CONFIG);
        boolean automatic = retention != null && retention.source() != ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG;

        List<String> found = new ArrayList<>();
        boolean retry = unreadable instanceof RetriableException;
        if (automatic && topic.partitions().size() < wanted.partitions()) {
            Throwable failure = failureOf(
                    admin.createPartitions(Map.of(wanted.name(), NewPartitions.increaseTo(wanted.partitions())))
                            .all());
            retry |= failure instanceof RetriableException;
            // Another replica may have added them, which fails this call.
            if (failure != null
                    && describe(admin, wanted.name()).orElse(topic).partitions().size() < wanted.partitions()) {
                found.add("Kafka didn't give the topic %s %d partitions (%s), so fewer consumers can share its work."
                        .formatted(wanted.name(), wanted.partitions(), failure.getMessage()));
            }
        }
        for (Setting setting : wanted.settings()) {
            ConfigEntry entry = present.get(setting.name());
            String value = entry == null ? "unknown" : entry.value();
            if (!setting.millis().equals(value) && (automatic || wanted.enforced())) {
                AlterConfigOp change =
                        new AlterConfigOp(new ConfigEntry(setting.name(), setting.millis()), AlterConfigOp.OpType.SET);
                Throwable failure = failureOf(admin.incrementalAlterConfigs(Map.of(resource, List.of(change)))
                        .all());
                retry |= failure instanceof RetriableException;
                if (failure != null) {
                    found.add("Kafka didn't set %s=%s on the topic %s (%s). It is %s. %s"
                            .formatted(
                                    setting.name(),
                                    setting.millis(),
                                    wanted.name(),
                                    failure.getMessage(),
                                    value,
                                    setting.consequence()));
                }
            }
        }
        if (topic.partitions().stream()
                .anyMatch(partition -> partition.replicas().size() == 1)) {
            found.add("The topic " + wanted.name() + " has a replication factor of 1: if a broker's disk is lost, so"
                    + " are its unread records. On a cluster of several brokers, give the topic more replicas.");
        }
        warn(found);
        configured = retry ? null : topic.topicId();
    }

    private synchronized void warn(List<String> found) {
        found.stream().filter(warning -> !warnings.contains(warning)).forEach(LOG::warn);
        warnings = found;
    }

    private static @Nullable Throwable failureOf(Future<?> call) {
        try {
            Futures.getUnchecked(call);
            return null;
        } catch (UncheckedExecutionException failed) {
            return failed.getCause();
        }
    }

    public static <T> T answer(Future<T> asked) {
        return requireNonNull(Futures.getUnchecked(asked));
    }
}
