package io.waymark.core.blocklist;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;

/**
 * An immutable snapshot of what is blocked and what is allowed all the same, at 9 bytes an entry or less.
 *
 * <p>Its bytes are, big-endian: the format's mark and version, the hash seed, the two counts, the blocked keys, the
 * allowed keys, and a CRC-32C of all that.
 */
public final class Blocklist {
    public static final Blocklist EMPTY = new Blocklist(0, EntryKeys.NONE, EntryKeys.NONE);

    /** "WBL" and version 1. Any change to the canonical form or the hash needs a new version. */
    private static final int FORMAT = 0x57424C01;

    private static final int FRAME_BYTES = 24;

    private final long seed;
    private final EntryKeys blocked;
    private final EntryKeys allowed;

    private Blocklist(long seed, EntryKeys blocked, EntryKeys allowed) {
        this.seed = seed;
        this.blocked = blocked;
        this.allowed = allowed;
    }

    /** Lists built with one seed can be merged, and equal entries give equal bytes. */
    public static Builder builder(long seed) {
        return new Builder(seed);
    }

    /**
     * Reads what {@link #toBytes} wrote. No bytes at all are the empty list.
     *
     * @throws IllegalArgumentException if the bytes are damaged or of another version
     */
    public static Blocklist read(byte[] bytes) {
        if (bytes.length == 0) {
            return EMPTY;
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length < FRAME_BYTES || in.getInt() != FORMAT) {
            throw new IllegalArgumentException("The blocklist snapshot is not in a format that this version reads");
        }
        long seed = in.getLong();
        int blocked = in.getInt();
        int allowed = in.getInt();
        boolean whole =
                blocked >= 0 && allowed >= 0 && FRAME_BYTES + Long.BYTES * ((long) blocked + allowed) == bytes.length;
        if (!whole || in.getInt(bytes.length - Integer.BYTES) != checksum(bytes)) {
            throw new IllegalArgumentException("The blocklist snapshot is damaged");
        }
        LongBuffer keys = in.asLongBuffer();
        return new Blocklist(seed, take(keys, blocked), take(keys, allowed));
    }

    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(FRAME_BYTES + Long.BYTES * (blocked.size() + allowed.size()));
        out.putInt(FORMAT).putLong(seed).putInt(blocked.size()).putInt(allowed.size());
        LongStream.concat(blocked.stream(), allowed.stream()).forEachOrdered(out::putLong);
        return out.putInt(checksum(out.array())).array();
    }

    /** Whether an absolute URL is blocked and not allowed. One with no host, such as {@code mailto:}, never is. */
    public boolean lists(String url) {
        if (!mayHold(blocked, url)) {
            return false;
        }
        CanonicalUrl canonical = CanonicalUrl.of(url);
        return holds(blocked, canonical) && !holds(allowed, canonical);
    }

    /** Whether the allowlist covers an absolute URL. */
    public boolean allows(String url) {
        return mayHold(allowed, url) && holds(allowed, CanonicalUrl.of(url));
    }

    /** Whether nothing is blocked. */
    public boolean isEmpty() {
        return blocked.size() == 0;
    }

    /** How many entries block. */
    public int size() {
        return blocked.size();
    }

    /** Clears most URLs without allocating. A host that may not be canonical yet is left to the full check. */
    private boolean mayHold(EntryKeys entries, String url) {
        int colon = url.indexOf(':');
        if (entries.size() == 0 || !url.startsWith("//", colon + 1)) {
            return false;
        }
        int start = colon + 3;
        int end = url.indexOf('/', start);
        // A last label that starts with a digit may make the host an IP address in some other base.
        int lastLabel = url.lastIndexOf('.', end) + 1;
        if (end <= start || url.charAt(Math.max(lastLabel, start)) < 'a' || url.charAt(start) == '.') {
            return true;
        }
        long hash = seed;
        int labels = 0;
        for (int i = end - 1; i >= start; i--) {
            char c = url.charAt(i);
            if (c == '.') {
                if (url.charAt(i - 1) == '.' || (++labels > 1 && mayHoldPath(entries, hash, url, end))) {
                    return true;
                }
            } else if (!(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9') && c != '-') {
                return true;
            }
            hash = EntryKeys.step(hash, c);
        }
        return mayHoldPath(entries, hash, url, end);
    }

    /** The same for the rest of the URL, so that a big site with a few listed pages is cleared as cheaply. */
    private static boolean mayHoldPath(EntryKeys entries, long hostHash, String url, int pathStart) {
        if (!entries.mayHoldHost(hostHash)) {
            return false;
        }
        long hash = hostHash;
        int folders = 0;
        char previous = 0;
        for (int i = pathStart; i < url.length() && url.charAt(i) != '#'; i++) {
            char c = url.charAt(i);
            boolean mayChange =
                    c <= ' ' || c >= 0x7F || c == '%' || c == '\\' || (previous == '/' && (c == '/' || c == '.'));
            if (mayChange || (c == '?' && entries.contains(EntryKeys.key(hostHash, hash)))) {
                return true;
            }
            hash = EntryKeys.step(hash, c);
            if (c == '/'
                    && ++folders <= CanonicalUrl.MAX_PATH_PREFIXES
                    && entries.contains(EntryKeys.key(hostHash, hash))) {
                return true;
            }
            previous = c;
        }
        return entries.contains(EntryKeys.key(hostHash, hash));
    }

    private boolean holds(EntryKeys entries, CanonicalUrl url) {
        for (String host : url.hosts()) {
            long hash = EntryKeys.hashHost(seed, host);
            if (entries.mayHoldHost(hash)
                    && url.paths().stream().anyMatch(path -> entries.contains(EntryKeys.key(hash, path)))) {
                return true;
            }
        }
        return false;
    }

    private static EntryKeys take(LongBuffer in, int count) {
        long[] keys = new long[count];
        in.get(keys);
        return new EntryKeys(keys);
    }

    private static int checksum(byte[] snapshot) {
        CRC32C crc = new CRC32C();
        crc.update(snapshot, 0, snapshot.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    /** An entry is a host, which covers its subdomains; a folder, which covers what is in it; or one page. */
    public static final class Builder {
        private final long seed;
        private final LongStream.Builder blocked = LongStream.builder();
        private final LongStream.Builder allowed = LongStream.builder();

        private Builder(long seed) {
            this.seed = seed;
        }

        public Builder block(String entry) {
            return block(CanonicalUrl.of(entry));
        }

        public Builder block(CanonicalUrl entry) {
            blocked.add(keyOf(entry));
            return this;
        }

        public Builder allow(String entry) {
            allowed.add(keyOf(CanonicalUrl.of(entry)));
            return this;
        }

        public Builder addAll(Blocklist other) {
            if (other.seed != seed && other.blocked.size() + other.allowed.size() > 0) {
                throw new IllegalArgumentException("Lists with different seeds can't be merged");
            }
            other.blocked.stream().forEach(blocked);
            other.allowed.stream().forEach(allowed);
            return this;
        }

        /** Ends the builder's use. */
        public Blocklist build() {
            return new Blocklist(seed, distinct(blocked), distinct(allowed));
        }

        private long keyOf(CanonicalUrl entry) {
            return EntryKeys.key(EntryKeys.hashHost(seed, entry.host()), entry.pathAndQuery());
        }

        /** By hand, because {@code LongStream.distinct} boxes every key. */
        private static EntryKeys distinct(LongStream.Builder added) {
            long[] keys = added.build().toArray();
            Arrays.sort(keys);
            int size = 0;
            for (long key : keys) {
                if (size == 0 || keys[size - 1] != key) {
                    keys[size++] = key;
                }
            }
            return new EntryKeys(Arrays.copyOf(keys, size));
        }
    }
}
