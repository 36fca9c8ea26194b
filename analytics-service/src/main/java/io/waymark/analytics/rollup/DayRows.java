package io.waymark.analytics.rollup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ObjectArrays;
import io.waymark.analytics.classify.Cell;
import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.database.Epoch;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** Writes the daily and hourly rollups of subjects that the transaction has locked. */
final class DayRows {
    private static final String READ = """
            SELECT d.* FROM unnest(?, ?) AS n (subject, day),
            LATERAL (SELECT * FROM daily WHERE subject = n.subject AND day = n.day LIMIT 1) d
            """;
    private static final String INSERT_DAILY = """
            INSERT INTO daily (subject, day, clicks, first_click, last_click, sampled, visitors, digest)
            SELECT subject, day, clicks, nullif(first_click, 0), nullif(last_click, 0), sampled, visitors, digest
            FROM unnest(?, ?, ?, ?, ?, ?, ?, ?) AS n (subject, day, clicks, first_click, last_click, sampled, visitors, digest)
            """;
    private static final String OR_REPLACE = """
            ON CONFLICT (subject, day) DO UPDATE SET (clicks, first_click, last_click, sampled, visitors, digest) =
                (excluded.clicks, excluded.first_click, excluded.last_click, excluded.sampled, excluded.visitors, excluded.digest)
            """;
    private static final String INSERT_HOURLY = """
            INSERT INTO hourly AS h (subject, hour, kind, country, city, device, browser, os, referrer, clicks)
            SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """;
    private static final String OR_ADD = """
            ON CONFLICT (subject, hour, kind, country, city, device, browser, os, referrer)
            DO UPDATE SET clicks = h.clicks + excluded.clicks
            """;

    private static final String ADD_ROUTED = """
            INSERT INTO hourly_route AS h (subject, hour, kind, country, city, device, browser, os, referrer, clicks, route)
            SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (subject, hour, kind, country, city, device, browser, os, referrer, route)
            DO UPDATE SET clicks = h.clicks + excluded.clicks
            """;

    private record Key(long subject, int day) {}

    private final ColumnArrays daily = new ColumnArrays();
    private final ColumnArrays hourly = new ColumnArrays();

    private final ColumnArrays routed = new ColumnArrays();

    private DayRows() {}

    /** A day that has no row yet can't conflict under the lock, and a plain insert is much the cheaper. */
    static void add(Handle transaction, Collection<SubjectChange> subjects) {
        Map<Key, DayChange> unseen = new LinkedHashMap<>();
        ColumnArrays wanted = new ColumnArrays();
        subjects.stream()
                .sorted(Comparator.comparingLong(subject -> subject.id))
                .forEach(subject -> subject.days.forEach((day, change) -> {
                    unseen.put(new Key(subject.id, day), change);
                    if (!subject.fresh) {
                        wanted.add(subject.id, day);
                    }
                }));

        DayRows known = new DayRows();
        wanted.query(transaction, READ, row -> {
            Key key = new Key(row.getLong("subject"), row.getInt("day"));
            known.add(key, withStored(requireNonNull(unseen.remove(key)), row), Digest.decode(row.getString("digest")));
        });
        known.daily.execute(transaction, INSERT_DAILY + OR_REPLACE);
        known.hourly.execute(transaction, INSERT_HOURLY + OR_ADD);
        known.routed.execute(transaction, ADD_ROUTED);

        DayRows fresh = new DayRows();
        unseen.forEach((key, change) -> fresh.add(key, change, Digest.empty()));
        fresh.daily.execute(transaction, INSERT_DAILY);
        fresh.hourly.execute(transaction, INSERT_HOURLY);
        fresh.routed.execute(transaction, ADD_ROUTED);
    }

    private static DayChange withStored(DayChange change, ResultSet row) throws SQLException {
        change.sampled |= row.getBoolean("sampled");
        if (!change.lostAPerson) {
            change.includePeopleOf(row);
        }
        return change;
    }

    private static Object[] row(Key key, DayChange.HourCell at, long clicks) {
        Cell cell = at.cell();
        return new Object[] {
            key.subject(),
            at.hour(),
            cell.kind().spelling(),
            cell.country(),
            cell.city(),
            cell.device(),
            cell.browser(),
            cell.os(),
            cell.referrer(),
            clicks
        };
    }

    private void add(Key key, DayChange change, Digest digest) {
        Map<DayChange.HourCell, Long> capped = new HashMap<>();
        Map<DayChange.HourCell, Long> byRoute = new HashMap<>();
        change.counts.forEach((at, clicks) -> {
            Cell cell = digest.add(at.hour() % Epoch.DAY_HOURS, at.cell(), clicks);
            capped.merge(new DayChange.HourCell(at.hour(), cell.withRoute("")), clicks, Long::sum);
            if (!cell.route().isEmpty()) {
                byRoute.merge(new DayChange.HourCell(at.hour(), cell), clicks, Long::sum);
            }
        });
        capped.forEach((at, clicks) -> hourly.add(row(key, at, clicks)));
        byRoute.forEach((at, clicks) ->
                routed.add(ObjectArrays.concat(row(key, at, clicks), at.cell().route())));
        long clicks =
                digest.people().values().stream().mapToLong(Long::longValue).sum();
        daily.add(
                key.subject(),
                key.day(),
                clicks,
                change.people.first(),
                change.people.last(),
                change.sampled,
                change.visitors.encode(),
                digest.encode());
    }
}
