package io.waymark.analytics.rollup;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * Counts distinct visitors by keeping the smallest of their hashes. It is exact until it is full, and within about 2%
 * after that. Adding a visitor twice changes nothing, and sketches merge into the sketch of their union.
 */
public final class VisitorSketch {
    static final int CAPACITY = 2_048;

    /** Sorted, in the first {@code size} places. */
    private int[] hashes = new int[1];

    private int size;

    void add(int hash) {
        if (size == CAPACITY && hash >= hashes[size - 1]) {
            return;
        }
        int found = Arrays.binarySearch(hashes, 0, size, hash);
        if (found >= 0) {
            return;
        }
        if (size == hashes.length && size < CAPACITY) {
            hashes = Arrays.copyOf(hashes, size * 2);
        }
        int place = -found - 1;
        size = Math.min(size + 1, CAPACITY);
        System.arraycopy(hashes, place, hashes, place + 1, size - place - 1);
        hashes[place] = hash;
    }

    void merge(VisitorSketch other) {
        for (int i = 0; i < other.size; i++) {
            add(other.hashes[i]);
        }
    }

    public void merge(byte[] encoded) {
        IntBuffer others = ByteBuffer.wrap(encoded).asIntBuffer();
        while (others.hasRemaining()) {
            add(others.get());
        }
    }

    public long estimate() {
        if (size < CAPACITY) {
            return size;
        }
        double shareOfHashes = ((double) hashes[size - 1] - Integer.MIN_VALUE) / Math.pow(2, Integer.SIZE);
        return Math.round((CAPACITY - 1) / shareOfHashes);
    }

    byte[] encode() {
        ByteBuffer bytes = ByteBuffer.allocate(size * Integer.BYTES);
        bytes.asIntBuffer().put(hashes, 0, size);
        return bytes.array();
    }
}
