package io.waymark.create.creation;

import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.api.problem.ProblemType;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Bounds the heap that batches take together: four of 10,000 short links run at once, and one of 8 MB runs alone. */
@Singleton
final class BatchRoom {
    private static final int UNITS = 256;
    private static final int BYTES_PER_UNIT = 32 * 1024;
    private static final int MOST_WAITING_UNITS = 8 * UNITS;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Semaphore room = new Semaphore(UNITS, true);
    private final Semaphore hall = new Semaphore(MOST_WAITING_UNITS);
    private final Counter shed;

    BatchRoom(MeterRegistry metrics) {
        this.shed = metrics.counter("waymark.batches.shed");
    }

    /** Blocks until there is room for a body of this size, or refuses with 503. */
    <T> T admit(int bodyBytes, Supplier<T> work) {
        int units = 1 + bodyBytes / BYTES_PER_UNIT;
        // The shortest bodies that hold 10,000 links need far more heap than their size suggests.
        int working = Math.min(UNITS, Math.max(units, Math.min(UNITS / 4, bodyBytes / 4_096)));
        return holding(hall, units, Duration.ZERO, () -> holding(room, working, LONGEST_WAIT, work));
    }

    private <T> T holding(Semaphore space, int units, Duration wait, Supplier<T> work) {
        if (!Uninterruptibles.tryAcquireUninterruptibly(space, units, wait)) {
            shed.increment();
            throw ProblemType.UNAVAILABLE
                    .with("Too many batches are in progress. Try again shortly.")
                    .retryAfter(Duration.ofSeconds(2));
        }
        try {
            return work.get();
        } finally {
            space.release(units);
        }
    }
}
