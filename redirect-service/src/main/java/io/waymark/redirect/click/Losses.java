package io.waymark.redirect.click;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.RateLimiter;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.core.policy.Policy;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.logging.Logger;

/** Counts the clicks that were dropped. The {@link LossJournal} takes the number from here, to report a gap. */
final class Losses {
    enum Reason {
        BUFFER_FULL,
        SPOOL_FULL,
        DISK_ERROR,
        SPOOL_DAMAGED,
        REFUSED_BY_KAFKA,
        SHUTDOWN
    }

    private static final Logger LOG = Logger.getLogger(Losses.class);

    private final Map<Reason, Counter> counters = new EnumMap<>(Reason.class);
    private final AtomicLong unreported = new AtomicLong();
    private final RateLimiter warnings = RateLimiter.create(1.0 / 60);

    Losses(MeterRegistry metrics) {
        for (Reason reason : Reason.values()) {
            counters.put(reason, metrics.counter("waymark.clicks.lost", "reason", Policy.spelling(reason)));
        }
    }

    void add(Reason reason, long clicks) {
        // A batch of paths that were not found has none.
        if (clicks == 0) {
            return;
        }
        requireNonNull(counters.get(reason)).increment((double) clicks);
        unreported.addAndGet(clicks);
        if (warnings.tryAcquire()) {
            LOG.warnf("Clicks are being lost: %s", Policy.spelling(reason));
        }
    }

    long takeUnreported() {
        return unreported.getAndSet(0);
    }
}
