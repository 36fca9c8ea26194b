package io.waymark.analytics.notfound;

import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.contract.stats.Stats;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.click.NotFoundPath;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** The paths that each domain was asked for in vain. A domain keeps those most asked for, and the newest. */
public final class NotFoundTable {
    private static final int MOST_ASKED = 800;
    private static final int NEWEST = 200;

    private NotFoundTable() {}

    /** A batch counts once, by its id. */
    public static void add(Handle transaction, ClickBatch batch) {
        RawBatch marker = RawBatch.of(batch.id(), batch.atMillis(), 1, 0, List.of());
        if (RawBatches.insertNew(transaction, List.of(marker), false).isEmpty()) {
            return;
        }
        // Replicas that trim one domain at once could deadlock, and these batches are few.
        transaction.execute("LOCK not_found IN SHARE ROW EXCLUSIVE MODE");
        ColumnArrays rows = new ColumnArrays();
        batch.notFound().forEach(path -> rows.add(path.domain(), path.path(), path.visits(), batch.atMillis()));
        rows.execute(transaction, """
                INSERT INTO not_found AS f SELECT * FROM unnest(?, ?, ?, ?)
                ON CONFLICT (domain, path) DO UPDATE SET visits = f.visits + excluded.visits, last_at = greatest(f.last_at, excluded.last_at)""");
        transaction
                .createUpdate("""
                DELETE FROM not_found WHERE (domain, path) IN (
                    SELECT domain, path FROM (
                        SELECT domain, path, row_number() OVER (PARTITION BY domain ORDER BY visits DESC, last_at DESC) AS by_visits,
                            row_number() OVER (PARTITION BY domain ORDER BY last_at DESC) AS by_time
                        FROM not_found WHERE domain = ANY (:domains)) ranked
                    WHERE by_visits > :most AND by_time > :newest)""")
                .bindArray(
                        "domains",
                        String.class,
                        batch.notFound().stream()
                                .map(NotFoundPath::domain)
                                .distinct()
                                .toList())
                .bind("most", MOST_ASKED)
                .bind("newest", NEWEST)
                .execute();
    }

    static List<Stats.Share> mostAsked(Handle sql, String domain) {
        return sql.select(
                        "SELECT path, visits FROM not_found WHERE domain = ? ORDER BY visits DESC, last_at DESC, path",
                        domain)
                .map((row, context) -> new Stats.Share(row.getString(1), row.getLong(2)))
                .list();
    }
}
