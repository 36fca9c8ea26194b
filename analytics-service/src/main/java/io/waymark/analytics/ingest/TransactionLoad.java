package io.waymark.analytics.ingest;

import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.rollup.Changes;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/**
 * The batches of one transaction. Each is packed and summed as it is added, on the guess that it is new, so that a
 * transaction can take any number of clicks without holding them in memory. A load can be counted only once.
 */
public final class TransactionLoad {
    private static final int MOST_BYTES = 8 << 20;

    private final boolean counting;
    private final List<RawBatch> batches = new ArrayList<>();
    private final Changes changes = new Changes();
    private long people;
    private long bytes;

    /** @param counting false if only each link's last click is kept */
    TransactionLoad(boolean counting) {
        this.counting = counting;
    }

    public void add(UUID id, long atMillis, int weight, long lost, List<Visit> visits) {
        add(RawBatch.of(id, atMillis, weight, lost, visits), visits);
    }

    private void add(RawBatch batch, List<Visit> visits) {
        batches.add(batch);
        bytes += batch.packed().bytes();
        for (Visit visit : visits) {
            people += visit.cell().isPerson() ? 1 : 0;
            if (counting) {
                changes.add(visit, batch.weight());
            } else {
                changes.observe(visit);
            }
        }
    }

    /** A load of some of these batches, summed again. */
    TransactionLoad only(List<RawBatch> some) {
        TransactionLoad part = new TransactionLoad(counting);
        some.forEach(batch -> part.add(batch, batch.unpack()));
        return part;
    }

    void rollUp(Handle transaction) {
        if (counting) {
            changes.write(transaction);
        } else {
            changes.writeLastClicks(transaction);
        }
    }

    boolean isFull() {
        return bytes >= MOST_BYTES || changes.isFull();
    }

    List<RawBatch> batches() {
        return batches;
    }

    long people() {
        return people;
    }
}
