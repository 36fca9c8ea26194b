package io.waymark.analytics.ingest;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** The records that a consumer has read since its last transaction. */
final class Reading {
    /** Where in the topic a record is, for setting it aside. */
    record Origin(int partition, long offset, long timestamp) {}

    final Load load;
    final Map<UUID, Origin> origins = new HashMap<>();

    /** To commit once the load is counted. */
    final Map<TopicPartition, OffsetAndMetadata> nextOffsets = new HashMap<>();

    Reading(Load load) {
        this.load = load;
    }
}
