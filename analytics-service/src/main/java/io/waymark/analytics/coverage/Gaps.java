package io.waymark.analytics.coverage;

import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.database.Epoch;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** The gaps that ingest has noticed. */
public final class Gaps {
    private Gaps() {}

    /** Recording a gap twice changes nothing. Call it last in a transaction: replicas share these rows. */
    public static void record(Handle transaction, List<Gap> gaps) {
        ColumnArrays rows = new ColumnArrays();
        for (Gap gap : gaps) {
            rows.add(
                    Epoch.hour(gap.to().toEpochMilli()),
                    gap.reason().name(),
                    gap.from().toEpochMilli(),
                    gap.to().toEpochMilli());
        }
        rows.execute(transaction, """
                INSERT INTO gap AS g
                SELECT hour, reason, min(from_at), max(to_at) FROM unnest(?, ?, ?, ?) AS n (hour, reason, from_at, to_at)
                GROUP BY hour, reason ORDER BY hour, reason
                ON CONFLICT (hour, reason) DO UPDATE
                SET from_at = least(g.from_at, excluded.from_at), to_at = greatest(g.to_at, excluded.to_at)
                """);
    }

    /** One gap for each reason, from its first to its last occurrence that touches the range. */
    public static List<Gap> within(Handle handle, long fromMillis, long toMillis) {
        return handle.select("""
                        SELECT reason, min(from_at), max(to_at) FROM gap WHERE hour >= ? AND to_at >= ? AND from_at < ?
                        GROUP BY reason ORDER BY reason
                        """, Epoch.hour(fromMillis), fromMillis, toMillis)
                .map((row, context) -> Gap.of(Gap.Reason.valueOf(row.getString(1)), row.getLong(2), row.getLong(3)))
                .list();
    }
}
