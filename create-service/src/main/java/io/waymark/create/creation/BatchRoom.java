package io.waymark.create.creation;

import com.google.common.primitives.Bytes;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.api.problem.ProblemType;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/**
 * Bounds the heap that batches take together. A body enters the hall as it arrives, and waits there for the room, where four
 * of 10,000 short links are worked on at once, or one of 8 MB alone.
 */
@Singleton
final class BatchRoom {
    private static final int BYTES_PER_UNIT = 32 * 1024;
    private static final int ROOM_UNITS = 256;
    private static final int HALL_UNITS = 8 * ROOM_UNITS;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Semaphore hall = new Semaphore(HALL_UNITS);
    private final Semaphore room = new Semaphore(ROOM_UNITS, true);
    private final Counter shed;

    BatchRoom(MeterRegistry metrics) {
        this.shed = metrics.counter("waymark.batches.shed");
    }

    /** Reads the body and blocks until there is room to work on it, or refuses with 503. */
    <T> T admit(InputStream body, Function<byte[], T> work) throws IOException {
        List<byte[]> parts = new ArrayList<>();
        int units = 0;
        try {
            for (byte[] part = body.readNBytes(BYTES_PER_UNIT);
                    part.length > 0;
                    part = body.readNBytes(BYTES_PER_UNIT)) {
                requirePlace(hall.tryAcquire());
                units++;
                parts.add(part);
            }
            // The shortest bodies that hold 10,000 links need far more heap than their size suggests.
            return inRoom(Math.min(ROOM_UNITS, Math.max(units, Math.min(ROOM_UNITS / 4, 8 * units))), parts, work);
        } finally {
            hall.release(units);
        }
    }

    private <T> T inRoom(int units, List<byte[]> parts, Function<byte[], T> work) {
        requirePlace(Uninterruptibles.tryAcquireUninterruptibly(room, units, LONGEST_WAIT));
        try {
            byte[] body = Bytes.concat(parts.toArray(byte[][]::new));
            parts.clear();
            return work.apply(body);
        } finally {
            room.release(units);
        }
    }

    private void requirePlace(boolean found) {
        if (!found) {
            shed.increment();
            throw ProblemType.UNAVAILABLE
                    .with("Too many batches are in progress: a replica holds 64 MB of them. Try again shortly.")
                    .retryAfter(Duration.ofSeconds(2));
        }
    }
}
