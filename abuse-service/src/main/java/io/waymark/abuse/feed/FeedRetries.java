package io.waymark.abuse.feed;

import com.google.common.collect.Comparators;
import io.waymark.core.net.RetryDelays;
import java.time.Duration;
import java.time.Instant;

/** When a feed that failed is fetched again. */
final class FeedRetries {
    /** The shortest wait after a failure that every known feed's terms allow. */
    private static final Duration FIRST_DELAY = Duration.ofMinutes(5);

    private static final int LARGEST_FACTOR = 16;

    private FeedRetries() {}

    static Duration firstDelay(Duration interval) {
        return Comparators.min(FIRST_DELAY, interval);
    }

    /** {@code failures} counts those in a row, with this one. */
    static Duration delay(FeedFault fault, int failures, Duration interval, Instant now) {
        Duration first = firstDelay(interval);
        Duration backoff =
                RetryDelays.backoff(first, Comparators.max(first.multipliedBy(LARGEST_FACTOR), interval), failures);
        boolean busy = fault.status() == 429 || fault.status() == 503;
        Duration asked = busy ? RetryDelays.retryAfter(fault.retryAfter(), now) : null;
        if (asked != null) {
            return Comparators.max(backoff, asked);
        }
        // A server that says we ask too often is not asked sooner than usual.
        return fault.status() == 429 ? Comparators.max(backoff, interval) : backoff;
    }
}
