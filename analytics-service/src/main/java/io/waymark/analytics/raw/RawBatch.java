package io.waymark.analytics.raw;

import io.waymark.analytics.classify.Visit;
import java.util.List;
import java.util.UUID;

/**
 * A batch of classified clicks. It is counted once, by its id.
 *
 * @param atMillis when it was closed
 * @param weight how many clicks each visit stands for
 * @param lost how many clicks its sender dropped before it
 */
public record RawBatch(UUID id, long atMillis, int weight, long lost, List<Visit> visits) {
    public long firstAt() {
        return visits.stream().mapToLong(visit -> visit.click().atMillis()).reduce(atMillis, Math::min);
    }

    public long lastAt() {
        return visits.stream().mapToLong(visit -> visit.click().atMillis()).reduce(atMillis, Math::max);
    }

    public RawBatch with(List<Visit> others) {
        return new RawBatch(id, atMillis, weight, lost, others);
    }
}
