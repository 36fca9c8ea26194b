package io.waymark.analytics.stats;

import io.waymark.analytics.classify.Cell;
import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.rollup.Dimension;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * The clicks that a request asks about, and which rollup has them. The days from {@code firstWholeDay} up to
 * {@code endWholeDay} are read from the daily rows; the hours before and after them from the hourly rows.
 */
record Selection(
        Buckets buckets,
        Map<Dimension, String> filters,
        int firstWholeDay,
        int endWholeDay,
        @Nullable Selection previous) {

    static Selection of(Buckets buckets, Map<Dimension, String> filters, Instant now) {
        int first = Math.floorDiv(buckets.fromHour() + Epoch.DAY_HOURS - 1, Epoch.DAY_HOURS);
        // What is left of today has no clicks yet, so a range that reaches the present has all of today's.
        boolean open = buckets.toHour() > Epoch.hour(now.toEpochMilli());
        int end = Math.floorDiv(buckets.toHour() + (open ? Epoch.DAY_HOURS - 1 : 0), Epoch.DAY_HOURS);
        boolean anyWhole = filters.isEmpty() && first < end;
        return anyWhole
                ? new Selection(buckets, filters, first, end, null)
                : new Selection(buckets, filters, 0, 0, null);
    }

    /** The same, to be shown beside the range before it. That one takes no whole day that reaches into this one. */
    Selection compared() {
        return new Selection(
                buckets,
                filters,
                firstWholeDay,
                endWholeDay,
                of(buckets.previous(), filters, Instant.ofEpochMilli(fromMillis())));
    }

    /** SQL for the chosen hourly rows of the subjects that a condition names. Pass the query to {@link #bind}. */
    String hourlyRows(String subjects) {
        String rows = "SELECT * FROM hourly WHERE " + subjects + conditions();
        return rows + " AND hour >= :fromHour AND hour < :beforeWhole UNION ALL " + rows
                + " AND hour >= :afterWhole AND hour < :toHour";
    }

    /** People's clicks by route, for the subjects bound as {@code subjects}. */
    Query routes(Handle snapshot) {
        Query query = snapshot.createQuery(
                        "SELECT route, CASE WHEN route = :imported THEN hour END AS imported_in, sum(clicks) AS clicks FROM hourly_route WHERE subject = ANY (:subjects) AND kind = 'person' AND hour >= :fromHour AND hour < :toHour"
                                + conditions() + " GROUP BY 1, 2")
                .bind("imported", Cell.IMPORTED);
        return bindFilters(query).bind("fromHour", buckets.fromHour()).bind("toHour", buckets.toHour());
    }

    private String conditions() {
        return filters.keySet().stream()
                .map(by -> " AND " + by.column() + " = :" + by.column())
                .collect(Collectors.joining());
    }

    private Query bindFilters(Query query) {
        filters.forEach((by, value) -> query.bind(by.column(), value));
        return query;
    }

    Query bind(Query query) {
        boolean anyWhole = firstWholeDay < endWholeDay;
        return bindFilters(query)
                .bind("fromHour", buckets.fromHour())
                .bind("beforeWhole", anyWhole ? firstWholeDay * Epoch.DAY_HOURS : buckets.toHour())
                .bind("afterWhole", anyWhole ? endWholeDay * Epoch.DAY_HOURS : buckets.toHour())
                .bind("toHour", buckets.toHour());
    }

    long fromMillis() {
        return buckets.fromHour() * Epoch.HOUR_MILLIS;
    }

    long toMillis() {
        return buckets.toHour() * Epoch.HOUR_MILLIS;
    }
}
