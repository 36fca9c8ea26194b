package io.waymark.cli.links;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import io.waymark.contract.stats.Stats;
import io.waymark.contract.stats.StatsApi.CampaignStats;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stats as a few lines of text, with a bar for each day or hour. */
final class StatsText {
    private static final int LONGEST_BAR = 40;
    private static final int MOST_VALUES = 5;

    private StatsText() {}

    static String of(Stats stats, @Nullable CampaignStats campaign) {
        List<String> lines = new ArrayList<>();
        lines.add("%,d clicks by people, and %,d automated requests".formatted(stats.clicks(), stats.automated()));
        if (campaign != null) {
            lines.add("%,d of %,d links were clicked"
                    .formatted(campaign.linksClicked(), requireNonNullElse(campaign.links(), 0L)));
        }
        Stats.Period previous = stats.previous();
        if (previous != null) {
            lines.add("%,d by people, and %,d automated, in the period before"
                    .formatted(previous.clicks(), previous.automated()));
        }
        if (requireNonNullElse(stats.conversions(), 0L) > 0) {
            lines.add(converted(new Stats.Converted(
                    "conversions", requireNonNull(stats.conversions()), stats.conversionRate(), stats.revenue())));
            if (stats.hasRoutes()) {
                stats.conversionsByRoute().forEach(route -> lines.add("  " + converted(route)));
            }
        }
        if (stats.incomplete()) {
            lines.add("Some clicks in this range may have been lost, so these counts may be too low.");
        }
        if (stats.note() != null) {
            lines.add(stats.note());
        }
        if (stats.clicks() > 0) {
            lines.add("");
            lines.addAll(bars(stats));
            lines.add("");
            lines.add(breakdown("countries", stats.countries()));
            lines.add(breakdown("devices", stats.devices()));
            lines.add(breakdown("browsers", stats.browsers()));
            lines.add(breakdown("referrers", stats.referrers()));
            if (stats.hasRoutes()) {
                lines.add(breakdown("routes", stats.routes()));
            }
        }
        return String.join("\n", lines);
    }

    private static String converted(Stats.Converted some) {
        return "%s: %,d, from %.1f%% of clicks  %s"
                .formatted(
                        some.value(),
                        some.conversions(),
                        100 * requireNonNullElse(some.rate(), 0.0),
                        Joiner.on(", ").join(some.revenue()))
                .strip();
    }

    private static List<String> bars(Stats stats) {
        ZoneId zone = ZoneId.of(stats.tz());
        DateTimeFormatter label =
                DateTimeFormatter.ofPattern(stats.interval().equals("hour") ? "uuuu-MM-dd HH:mm" : "uuuu-MM-dd");
        long most = stats.series().stream().mapToLong(point -> point.clicks()).reduce(1, Math::max);
        return stats.series().stream()
                .dropWhile(point -> point.clicks() == 0)
                .map(point -> "%s %,9d %s"
                        .formatted(
                                label.format(OffsetDateTime.parse(point.start()).atZoneSameInstant(zone)),
                                point.clicks(),
                                "#".repeat((int) Math.ceil((double) point.clicks() * LONGEST_BAR / (double) most))))
                .toList();
    }

    private static String breakdown(String name, List<Stats.Share> values) {
        return "%-10s %s"
                .formatted(
                        name,
                        values.stream()
                                .limit(MOST_VALUES)
                                .map(value -> "%s %,d".formatted(value.value(), value.clicks()))
                                .collect(Collectors.joining(", ")));
    }
}
