package io.waymark.redirect.visit;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.waymark.core.policy.Policy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Counts and times the answers. */
@Singleton
final class VisitMetrics {
    private static final long[] BUCKET_MILLIS = {1, 5, 25, 100, 250, 1_000};

    private final Map<Answer, Counter> answers = new EnumMap<>(Answer.class);
    private final Counter stale;
    private final Timer duration;

    VisitMetrics(MeterRegistry metrics) {
        for (Answer answer : Answer.values()) {
            answers.put(answer, metrics.counter("waymark.redirect.answers", "outcome", Policy.spelling(answer)));
        }
        stale = metrics.counter("waymark.redirect.stale.answers");
        duration = Timer.builder("waymark.redirect.duration")
                .serviceLevelObjectives(Arrays.stream(BUCKET_MILLIS)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(metrics);
    }

    void answered(Answer answer, long beganNanos) {
        requireNonNull(answers.get(answer)).increment();
        duration.record(System.nanoTime() - beganNanos, TimeUnit.NANOSECONDS);
    }

    void answeredStale() {
        stale.increment();
    }
}
