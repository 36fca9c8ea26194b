package io.waymark.analytics.recount;

import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.raw.RawBatches;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;

/**
 * A row of the recount table.
 *
 * @param repairing whether it is in its second pass
 */
record Job(
        UUID id,
        long from,
        long to,
        String state,
        boolean repairing,
        RawBatches.Position after,
        long clicksRead,
        long clicksChanged) {
    static Job of(ResultSet row) throws SQLException {
        return new Job(
                row.getObject("id", UUID.class),
                row.getLong("from_at"),
                row.getLong("to_at"),
                row.getString("state"),
                row.getBoolean("repairing"),
                new RawBatches.Position(row.getLong("after_at"), row.getObject("after_id", UUID.class)),
                row.getLong("clicks_read"),
                row.getLong("clicks_changed"));
    }

    /** The second pass covers whole UTC days, since visitors are counted by the day. */
    long passFrom() {
        return repairing ? Epoch.startOfDay(from) : from;
    }

    long passTo() {
        return repairing ? Epoch.startOfDay(to - 1) + Epoch.DAY_MILLIS : to;
    }

    boolean covers(Visit visit) {
        return visit.click().atMillis() >= passFrom() && visit.click().atMillis() < passTo();
    }

    /** From 0 to 1, by how far through its range each pass is. */
    double progress() {
        if (state.equals("done")) {
            return 1;
        }
        double pass = Math.max(0, Math.min(1, (after.at() - passFrom()) / (double) (passTo() - passFrom())));
        return (pass + (repairing ? 1 : 0)) / 2;
    }
}
