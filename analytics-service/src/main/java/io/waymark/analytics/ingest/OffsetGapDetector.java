package io.waymark.analytics.ingest;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;

/** Notices records that Kafka deleted before they were read, which a consumer passes over in silence. */
final class OffsetGapDetector {
    /** Where a partition's next record should be, and when the one before it was written. */
    private record Place(long offset, long readUpTo) {}

    private static final long UNKNOWN = Long.MAX_VALUE;

    private final LongConsumer missedAfter;
    private final Map<Integer, Place> places = new ConcurrentHashMap<>();

    /** @param missedAfter told of each hole, with the time up to which its partition was read at most */
    OffsetGapDetector(LongConsumer missedAfter) {
        this.missedAfter = missedAfter;
    }

    /** For a partition that was just assigned. Returns the offset to read from. */
    long resume(int partition, long committed, long oldestKept) {
        if (committed < oldestKept) {
            missedAfter.accept(UNKNOWN);
        }
        long next = Math.max(committed, oldestKept);
        places.put(partition, new Place(next, UNKNOWN));
        return next;
    }

    /** For each record as it is read. The topic is neither compacted nor transactional, so it has no other holes. */
    void follow(int partition, long offset, long timestamp) {
        Place expected = places.get(partition);
        if (expected != null && expected.offset() < offset) {
            missedAfter.accept(expected.readUpTo());
        }
        // A record that was fetched before the partition was last assigned says nothing of the next.
        places.merge(
                partition,
                new Place(offset + 1, timestamp),
                (known, read) -> known.offset() > read.offset() ? known : read);
    }
}
