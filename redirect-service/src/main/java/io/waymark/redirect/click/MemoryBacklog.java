package io.waymark.redirect.click;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The backlog of the policies that allow loss: it rides out a short Kafka outage and ends with the process. */
final class MemoryBacklog implements Backlog {
    private static final long MOST_BYTES = 16 << 20;
    private static final int OVERHEAD_BYTES = 64;
    private static final int READ_BYTES = 2 << 20;

    private final Deque<Batch> batches = new ArrayDeque<>();
    private final Losses losses;
    private long bytes;
    private int read;

    MemoryBacklog(Losses losses) {
        this.losses = losses;
    }

    @Override
    public synchronized boolean add(Batch batch) {
        if (bytes + size(batch) > MOST_BYTES) {
            losses.add(Losses.Reason.BUFFER_FULL, batch.clicks());
            return false;
        }
        bytes += size(batch);
        return batches.add(batch);
    }

    @Override
    public synchronized List<Batch> read() {
        List<Batch> oldest = new ArrayList<>();
        long taken = 0;
        for (Iterator<Batch> next = batches.iterator(); next.hasNext() && taken < READ_BYTES; ) {
            Batch batch = next.next();
            oldest.add(batch);
            taken += size(batch);
        }
        read = oldest.size();
        return oldest;
    }

    @Override
    public synchronized void removeRead() {
        for (; read > 0; read--) {
            bytes -= size(batches.remove());
        }
    }

    @Override
    public synchronized long bytes() {
        return bytes;
    }

    @Override
    public synchronized void close() {
        batches.forEach(batch -> losses.add(Losses.Reason.SHUTDOWN, batch.clicks()));
        batches.clear();
        bytes = 0;
        read = 0;
    }

    private static int size(Batch batch) {
        return batch.bytes().length + OVERHEAD_BYTES;
    }
}
