package io.waymark.create.webhook;

import com.google.common.collect.Comparators;
import java.time.Duration;

/** When a receiver that fails is tried again. */
final class Backoff {
    private static final Duration EAGER_FOR = Duration.ofMinutes(10);
    /** With an attempt's ten seconds, that is under a minute. */
    private static final Duration LONGEST_EAGER = Duration.ofSeconds(45);

    private static final Duration LONGEST = Duration.ofMinutes(10);

    private Backoff() {}

    static Duration after(Duration failingFor) {
        return failingFor.compareTo(EAGER_FOR) < 0
                ? Comparators.min(Comparators.max(failingFor.dividedBy(2), Duration.ofSeconds(1)), LONGEST_EAGER)
                : Comparators.min(failingFor.dividedBy(10), LONGEST);
    }
}
