package io.waymark.analytics.ingest;

import io.waymark.analytics.coverage.Gap;
import io.waymark.core.click.ClickRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The records that a consumer has read since its last transaction. */
final class PendingRecords {
    final TransactionLoad load;
    final Map<UUID, ClickRecord> origins = new HashMap<>();

    /** What the records say of clicks that can't be counted. */
    final List<Gap> gaps = new ArrayList<>();

    PendingRecords(TransactionLoad load) {
        this.load = load;
    }
}
