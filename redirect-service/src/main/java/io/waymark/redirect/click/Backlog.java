package io.waymark.redirect.click;

import java.util.List;

/** Batches that Kafka doesn't have yet, oldest first. One thread adds, and one other reads and removes. */
interface Backlog extends AutoCloseable {
    /** An encoded batch, and how many clicks it has. */
    record Batch(byte[] bytes, int clicks) {}

    /** False, with the loss counted, if the batch can't be kept. */
    boolean add(Batch batch);

    /** Some of the oldest batches, a few megabytes at most. They stay until {@link #removeRead} is called. */
    List<Batch> read();

    void removeRead();

    /** Makes what is held outlast a power cut, if it can. */
    default void sync() {}

    long bytes();

    /** When an earlier process wrote the oldest batches, by its machine's clock. The largest long if there are none. */
    default long inheritedSince() {
        return Long.MAX_VALUE;
    }

    @Override
    void close();
}
