package io.waymark.analytics.coverage;

import com.google.common.util.concurrent.UncheckedExecutionException;
import io.quarkus.runtime.StartupEvent;
import io.waymark.analytics.topic.ClickTopic;
import io.waymark.analytics.topic.Generation;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import org.apache.kafka.common.KafkaException;
import org.jboss.logging.Logger;

/** Looks at the clicks topic every few seconds, apart from the consumers, to which a replaced topic looks like the old. */
@Singleton
public final class TopicWatch implements ClickBacklog {
    private static final Logger LOG = Logger.getLogger(TopicWatch.class);
    private static final Duration INTERVAL = Duration.ofSeconds(5);

    private final ClickTopic topic;
    private final TopicHistory history;
    private final Clock clock;
    private volatile int newest;

    TopicWatch(ClickTopic topic, TopicHistory history, Clock clock) {
        this.topic = topic;
        this.history = history;
        this.clock = clock;
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.every("topic-watch", INTERVAL, () -> look(Duration.ZERO));
    }

    /**
     * Makes the topic if need be, and returns how many partitions it has. It is enough that Kafka knows it: the other
     * partitions can be counted while one doesn't answer.
     */
    public int prepare() {
        try {
            return look(Duration.ZERO).topic().ends().values().size();
        } catch (UncheckedExecutionException | KafkaException partlyAway) {
            int partitions = topic.prepare();
            note(history.known().generation());
            return partitions;
        }
    }

    /** As of the last look. */
    public Generation generation() {
        return new Generation(newest);
    }

    @Override
    public boolean drainsWithin(Duration patience) {
        try {
            return look(patience).isDrained();
        } catch (UncheckedExecutionException | KafkaException unreachable) {
            LOG.debug("Kafka didn't describe the clicks topic", unreachable);
            return false;
        }
    }

    private ClickTopic.Progress look(Duration patience) {
        TopicHistory.Known before = history.known();
        long seenAt = clock.millis();
        ClickTopic.Progress progress = topic.progress(before.generation(), patience);
        note(history.advance(before, seenAt, progress.topic(), progress.counted()));
        return progress;
    }

    private void note(Generation generation) {
        newest = generation.number();
    }
}
