package io.waymark.analytics.topic;

import java.util.List;
import java.util.stream.IntStream;

/** An offset for each partition, in order. A partition past the end of the list is at zero. */
public record Offsets(List<Long> values) {
    public long of(int partition) {
        return partition < values.size() ? values.get(partition) : 0;
    }

    public IntStream partitions() {
        return IntStream.range(0, values.size());
    }

    public boolean reach(Offsets others) {
        return others.partitions().allMatch(partition -> of(partition) >= others.of(partition));
    }
}
