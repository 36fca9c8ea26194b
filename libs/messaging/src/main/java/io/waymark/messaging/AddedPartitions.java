package io.waymark.messaging;

import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.impl.ReactiveKafkaConsumer;
import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;

/**
 * Makes a consumer read partitions that its topic has gained. Kafka's client takes minutes to find them. It never does
 * if an earlier topic of that name had them, since their leader epochs then look stale.
 */
final class AddedPartitions {
    private static final Logger LOG = Logger.getLogger(AddedPartitions.class);
    private static final Pattern NO_TOPIC = Pattern.compile("(?!)");
    private static final Duration UNTIL_FORGOTTEN = Duration.ofSeconds(1);
    private static final Duration DEADLINE = Duration.ofSeconds(60);

    private AddedPartitions() {}

    /** {@code atBroker} is how many partitions the channel's topic has now. Throws if Kafka doesn't answer. */
    static void find(KafkaConsumer<?, ?> channel, int atBroker) {
        channel.runOnPollingThread(consumer -> {
                    Set<String> topics = Set.copyOf(consumer.subscription());
                    // The client answers this from its memory.
                    if (topics.stream()
                            .allMatch(topic -> consumer.partitionsFor(topic).size() >= atBroker)) {
                        return;
                    }
                    LOG.infof("Subscribing again to %s, which has more partitions now", topics);
                    // The client forgets a topic's epochs when it gets metadata without being subscribed to it.
                    consumer.unsubscribe();
                    try {
                        consumer.subscribe(NO_TOPIC);
                        consumer.poll(UNTIL_FORGOTTEN);
                    } finally {
                        consumer.unsubscribe();
                        consumer.subscribe(topics, ((ReactiveKafkaConsumer<?, ?>) channel).getRebalanceListener());
                    }
                })
                .await()
                .atMost(DEADLINE);
    }
}
