package io.waymark.create.link.creation;

import io.waymark.api.admission.SpooledBody;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Bounds the heap that the admitted batches take together: four of 10,000 short links fit at once, or one of 8 MB alone. */
@Singleton
final class BatchMemory {
    private static final int BYTES_PER_UNIT = 32 * 1024;
    private static final int UNITS = 256;

    private final Semaphore heap = new Semaphore(UNITS, true);

    /** Blocks until the body fits. Only the few batches that were admitted earlier are ahead, and each has a deadline. */
    <T> T load(SpooledBody body, Function<byte[], T> work) throws IOException {
        int size = (int) (body.size() / BYTES_PER_UNIT) + 1;
        // The shortest bodies that hold 10,000 links need far more heap than their size suggests.
        int units = Math.min(UNITS, Math.max(size, Math.min(UNITS / 4, 8 * size)));
        heap.acquireUninterruptibly(units);
        try {
            return work.apply(body.bytes());
        } finally {
            heap.release(units);
        }
    }
}
