package io.waymark.analytics.topic;

/**
 * The clicks topic at one moment.
 *
 * @param id changes when the topic is deleted and made again, on brokers that have topic ids
 * @param starts the oldest records that are kept
 * @param ends where the next records will be
 */
public record TopicState(String id, Offsets starts, Offsets ends) {
    /** False if offsets from the earlier state now mean other records: the topic was replaced, or lost its newest. */
    public boolean continues(TopicState earlier) {
        return id.equals(earlier.id) && ends.reach(earlier.ends);
    }

    /** Whether records that were not counted have been deleted since the earlier state. */
    public boolean droppedUnread(TopicState earlier, Offsets counted) {
        return starts.partitions()
                .anyMatch(partition ->
                        starts.of(partition) > Math.max(counted.of(partition), earlier.starts.of(partition)));
    }
}
