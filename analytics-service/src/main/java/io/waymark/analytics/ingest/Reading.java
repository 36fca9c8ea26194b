package io.waymark.analytics.ingest;

import io.waymark.analytics.coverage.Gap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The records that a consumer has read since its last transaction. */
final class Reading {
    /** Where in the topic a record is, for setting it aside. */
    record Origin(int partition, long offset, long timestamp) {}

    final Load load;
    final Map<UUID, Origin> origins = new HashMap<>();

    /** What the records say of clicks that can't be counted. */
    final List<Gap> gaps = new ArrayList<>();

    Reading(Load load) {
        this.load = load;
    }
}
