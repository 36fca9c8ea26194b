package io.waymark.analytics.stats;

import io.waymark.analytics.classify.Cell;
import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.rollup.Digest;
import io.waymark.analytics.rollup.Dimension;
import io.waymark.analytics.rollup.VisitorSketch;
import io.waymark.contract.stats.Stats;
import io.waymark.core.agent.Kind;
import io.waymark.core.link.Resolution;
import io.waymark.core.policy.Policy;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Adds rollup rows up into {@link Stats}. */
final class Tally {
    private static final int MOST_SHARES = 250;

    private final Selection selection;
    private final Map<ZonedDateTime, Long> people = new HashMap<>();
    private final Map<ZonedDateTime, Long> machines = new HashMap<>();
    private final Map<ZonedDateTime, Long> imported = new HashMap<>();
    private final Map<Dimension, Map<String, Long>> values = new EnumMap<>(Dimension.class);
    private final Map<Integer, VisitorSketch> visitors = new TreeMap<>();
    private final Map<String, Long> routes = new HashMap<>();
    private boolean sampled;

    Tally(Selection selection) {
        this.selection = selection;
    }

    void addDaily(ResultSet row) throws SQLException {
        int day = row.getInt("day");
        sampled |= row.getBoolean("sampled");
        if (selection.filters().isEmpty()) {
            visitors.computeIfAbsent(day, unused -> new VisitorSketch()).merge(row.getBytes("visitors"));
        }
        if (day >= selection.firstWholeDay() && day < selection.endWholeDay()) {
            Digest digest = Digest.decode(row.getString("digest"));
            digest.people().forEach((hour, clicks) -> add(people, day * Epoch.DAY_HOURS + hour, clicks));
            digest.machines().forEach((hour, clicks) -> add(machines, day * Epoch.DAY_HOURS + hour, clicks));
            digest.values()
                    .forEach((by, counts) ->
                            counts.forEach((value, clicks) -> counts(by).merge(value, clicks, Long::sum)));
        }
    }

    void addHourly(ResultSet row) throws SQLException {
        long clicks = row.getLong("clicks");
        boolean person = row.getString("kind").equals(Kind.PERSON.spelling());
        add(person ? people : machines, row.getInt("hour"), clicks);
        for (Dimension by : Dimension.values()) {
            if ((by == Dimension.KIND) != person) {
                counts(by).merge(row.getString(by.column()), clicks, Long::sum);
            }
        }
    }

    void addRoute(ResultSet row) throws SQLException {
        if (row.getString("route").equals(Cell.IMPORTED)) {
            add(imported, row.getInt("imported_in"), row.getLong("clicks"));
        } else {
            routes.put(row.getString("route"), row.getLong("clicks"));
        }
    }

    Stats stats(Policy.ClickStats mode, boolean incomplete) {
        Buckets buckets = selection.buckets();
        List<Stats.Point> series = buckets.starts().stream()
                .map(start -> new Stats.Point(
                        format(start),
                        people.getOrDefault(start, 0L),
                        machines.getOrDefault(start, 0L),
                        imported.getOrDefault(start, 0L)))
                .toList();
        List<Stats.DayVisitors> daily = visitors.entrySet().stream()
                .map(day -> new Stats.DayVisitors(
                        LocalDate.ofEpochDay(day.getKey()), day.getValue().estimate()))
                .filter(day -> day.visitors() > 0)
                .toList();
        long clicks = series.stream().mapToLong(Stats.Point::clicks).sum();
        routes.put(
                Resolution.DEFAULT_ROUTE,
                clicks - routes.values().stream().mapToLong(Long::longValue).sum());
        return new Stats(
                format(buckets.timeOf(buckets.fromHour())),
                format(buckets.timeOf(buckets.toHour())),
                buckets.interval(),
                buckets.zone().getId(),
                Policy.spelling(mode),
                sampled || mode == Policy.ClickStats.BEST_EFFORT,
                incomplete,
                buckets.note(),
                clicks,
                series.stream().mapToLong(Stats.Point::automated).sum(),
                series.stream().mapToLong(Stats.Point::imported).sum(),
                selection.filters().isEmpty()
                        ? Long.valueOf(daily.stream()
                                .mapToLong(Stats.DayVisitors::visitors)
                                .sum())
                        : null,
                series,
                daily,
                shares(Dimension.COUNTRY),
                shares(Dimension.CITY),
                shares(Dimension.DEVICE),
                shares(Dimension.BROWSER),
                shares(Dimension.OS),
                shares(Dimension.REFERRER),
                shares(routes),
                shares(Dimension.KIND),
                "UTC",
                null,
                null,
                List.of(),
                List.of(),
                List.of(),
                null);
    }

    private void add(Map<ZonedDateTime, Long> series, int hour, long clicks) {
        series.merge(selection.buckets().startFor(hour), clicks, Long::sum);
    }

    private Map<String, Long> counts(Dimension by) {
        return values.computeIfAbsent(by, unused -> new HashMap<>());
    }

    private List<Stats.Share> shares(Dimension by) {
        return shares(counts(by));
    }

    /** Largest first, with the rest under "other" at the end, so that each list adds up to the total. */
    private static List<Stats.Share> shares(Map<String, Long> counts) {
        List<Stats.Share> shares = counts.entrySet().stream()
                .filter(count -> count.getValue() > 0 && !count.getKey().equals(Dimension.OTHER))
                .map(count -> new Stats.Share(count.getKey(), count.getValue()))
                .sorted(Comparator.comparingLong(Stats.Share::clicks).reversed().thenComparing(Stats.Share::value))
                .limit(MOST_SHARES)
                .collect(Collectors.toCollection(ArrayList::new));
        long rest = counts.values().stream().mapToLong(Long::longValue).sum()
                - shares.stream().mapToLong(Stats.Share::clicks).sum();
        if (rest > 0) {
            shares.add(new Stats.Share(Dimension.OTHER, rest));
        }
        return shares;
    }

    private static String format(ZonedDateTime time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
    }
}
