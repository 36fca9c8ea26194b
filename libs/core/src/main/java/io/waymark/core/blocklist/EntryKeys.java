package io.waymark.core.blocklist;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * A sorted set of 64-bit keys, one for each entry.
 *
 * <p>A key's top 24 bits come from the host alone, and the other 40 from host and path. So a host's entries lie
 * together, and one probe clears nearly every URL before its path is even read. A URL matches an unrelated entry
 * with a chance of one in 2^40 for each entry that shares those top bits. The hash is seeded, so that nobody
 * without the snapshot can aim at a key.
 */
final class EntryKeys {
    static final EntryKeys NONE = new EntryKeys(new long[0]);

    private static final long PATH_BITS = (1L << 40) - 1;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final int KEYS_PER_BUCKET = 8;

    private final long[] keys;
    private final int bucketShift;
    private final int[] bucketStarts;

    /** Takes over an array of ascending keys. */
    EntryKeys(long[] keys) {
        this.keys = keys;
        int bucketBits = Math.min(24, 32 - Integer.numberOfLeadingZeros(keys.length / KEYS_PER_BUCKET | 1));
        bucketShift = 64 - bucketBits;
        bucketStarts = new int[(1 << bucketBits) + 1];
        for (int i = 0; i < keys.length; i++) {
            if (i > 0 && keys[i - 1] >= keys[i]) {
                throw new IllegalArgumentException("The blocklist snapshot's entries are out of order");
            }
            bucketStarts[bucketOf(keys[i]) + 1]++;
        }
        for (int bucket = 1; bucket < bucketStarts.length; bucket++) {
            bucketStarts[bucket] += bucketStarts[bucket - 1];
        }
    }

    /** Hosts are hashed from the right, so that each suffix's hash is a step on the way to the whole. */
    static long hashHost(long seed, String host) {
        long hash = seed;
        for (int i = host.length() - 1; i >= 0; i--) {
            hash = step(hash, host.charAt(i));
        }
        return hash;
    }

    static long step(long hash, char c) {
        long product = (hash ^ c) * MULTIPLIER;
        return product ^ (product >>> 29);
    }

    static long key(long hostHash, String path) {
        long hash = hostHash;
        for (int i = 0; i < path.length(); i++) {
            hash = step(hash, path.charAt(i));
        }
        return key(hostHash, hash);
    }

    /** {@code pathHash} is the host's hash, stepped on through the path. */
    static long key(long hostHash, long pathHash) {
        return hostBits(hostHash) | (step(pathHash, '\0') & PATH_BITS);
    }

    boolean mayHoldHost(long hostHash) {
        long lowest = hostBits(hostHash);
        int found = search(lowest);
        int next = found >= 0 ? found : -found - 1;
        return next < keys.length && (keys[next] & ~PATH_BITS) == lowest;
    }

    boolean contains(long key) {
        return search(key) >= 0;
    }

    int size() {
        return keys.length;
    }

    LongStream stream() {
        return Arrays.stream(keys);
    }

    private static long hostBits(long hostHash) {
        return (hostHash * MULTIPLIER) & ~PATH_BITS;
    }

    private int search(long key) {
        int bucket = bucketOf(key);
        return Arrays.binarySearch(keys, bucketStarts[bucket], bucketStarts[bucket + 1], key);
    }

    /** Flipping the sign bit makes bucket order agree with the keys' signed order. */
    private int bucketOf(long key) {
        return (int) ((key ^ Long.MIN_VALUE) >>> bucketShift);
    }
}
