package io.waymark.analytics.stats;

import static java.util.Objects.requireNonNull;

import io.waymark.contract.stats.Stats;
import io.waymark.contract.stats.StatsBuilder;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Adds a range's conversions to its stats. */
final class ConversionTally {
    private static final int MOST_VALUES = 50;

    /** A row's {@code part} is all, route or name. One with a currency has its revenue, and one without has its counts. */
    private static final String SQL = """
            SELECT part, value, currency, count(*) AS conversions, count(DISTINCT click) AS clicks, sum(amount) AS amount
            FROM conversion, LATERAL (VALUES ('all', ''), ('route', route), ('name', name)) AS p (part, value)
            WHERE %s AND clicked_at >= :from AND clicked_at < :to
            GROUP BY GROUPING SETS ((part, value), (part, value, currency))
            HAVING grouping(currency) = 1 OR currency IS NOT NULL
            ORDER BY conversions DESC, value, currency""";

    private record Sum(
            String part,
            String value,
            @Nullable String currency,
            long conversions,
            long clicks,
            @Nullable BigDecimal amount) {}

    private final List<Sum> sums;

    ConversionTally(Handle snapshot, Scope scope, Selection selection) {
        sums = scope.bind(snapshot.createQuery(SQL.formatted(scope.condition())))
                .bind("from", selection.fromMillis())
                .bind("to", selection.toMillis())
                .map((row, context) -> new Sum(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getBigDecimal(6)))
                .list();
    }

    Stats addTo(Stats stats) {
        Map<String, Long> byRoute =
                stats.routes().stream().collect(Collectors.toMap(Stats.Share::value, Stats.Share::clicks));
        Stats.Converted all = part("all", value -> stats.clicks()).stream()
                .findFirst()
                .orElse(new Stats.Converted("", 0, rate(0, stats.clicks()), List.of()));
        return StatsBuilder.builder(stats)
                .conversions(all.conversions())
                .conversionRate(all.rate())
                .revenue(all.revenue())
                .conversionsByRoute(part("route", route -> byRoute.getOrDefault(route, 0L)))
                .conversionsByName(part("name", name -> stats.clicks()))
                .build();
    }

    private List<Stats.Converted> part(String part, ToLongFunction<String> clicksOf) {
        return sums.stream()
                .filter(sum -> sum.part().equals(part) && sum.currency() == null)
                .limit(MOST_VALUES)
                .map(sum -> new Stats.Converted(
                        sum.value(),
                        sum.conversions(),
                        rate(sum.clicks(), clicksOf.applyAsLong(sum.value())),
                        revenue(sum)))
                .toList();
    }

    private List<Stats.Money> revenue(Sum of) {
        return sums.stream()
                .filter(sum -> sum.part().equals(of.part()) && sum.value().equals(of.value()) && sum.currency() != null)
                .map(sum -> new Stats.Money(requireNonNull(sum.currency()), requireNonNull(sum.amount())))
                .toList();
    }

    private static @Nullable Double rate(long converted, long clicks) {
        return clicks == 0 ? null : (double) converted / clicks;
    }
}
