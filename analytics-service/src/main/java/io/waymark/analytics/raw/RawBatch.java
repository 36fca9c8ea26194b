package io.waymark.analytics.raw;

import io.waymark.analytics.classify.Visit;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.UUID;

/**
 * A batch of classified clicks, packed for storing. It is counted once, by its id.
 *
 * @param weight how many clicks each visit stands for
 * @param lost how many clicks its sender dropped before it
 */
public record RawBatch(UUID id, long firstAt, long lastAt, int weight, long lost, int size, PackedVisits packed) {
    /** @param atMillis when it was closed */
    public static RawBatch of(UUID id, long atMillis, int weight, long lost, List<Visit> visits) {
        LongSummaryStatistics times =
                visits.stream().mapToLong(visit -> visit.click().atMillis()).summaryStatistics();
        times.accept(atMillis);
        return new RawBatch(id, times.getMin(), times.getMax(), weight, lost, visits.size(), PackedVisits.of(visits));
    }

    public List<Visit> unpack() {
        return packed.unpack();
    }
}
