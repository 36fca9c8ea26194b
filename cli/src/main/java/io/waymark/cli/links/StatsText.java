package io.waymark.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stats as a few lines of text, with a bar for each day or hour. */
final class StatsText {
    private static final int LONGEST_BAR = 40;
    private static final int MOST_VALUES = 5;

    private StatsText() {}

    static String of(JsonNode stats) {
        List<String> lines = new ArrayList<>();
        lines.add("%,d clicks by people, and %,d automated requests"
                .formatted(
                        stats.path("clicks").asLong(), stats.path("automated").asLong()));
        if (stats.has("linksClicked")) {
            lines.add("%,d of %,d links were clicked"
                    .formatted(
                            stats.path("linksClicked").asLong(),
                            stats.path("links").asLong()));
        }
        if (stats.hasNonNull("note")) {
            lines.add(stats.path("note").asText());
        }
        if (stats.path("clicks").asLong() > 0) {
            lines.add("");
            lines.addAll(bars(stats));
            lines.add("");
            Stream.of("countries", "devices", "browsers", "referrers")
                    .map(name -> breakdown(name, stats.path(name)))
                    .forEach(lines::add);
        }
        return String.join("\n", lines);
    }

    private static List<String> bars(JsonNode stats) {
        ZoneId zone = ZoneId.of(stats.path("tz").asText());
        DateTimeFormatter label = DateTimeFormatter.ofPattern(
                stats.path("interval").asText().equals("hour") ? "uuuu-MM-dd HH:mm" : "uuuu-MM-dd");
        long most = stats.path("series")
                .valueStream()
                .mapToLong(point -> point.path("clicks").asLong())
                .reduce(1, Math::max);
        return stats.path("series")
                .valueStream()
                .dropWhile(point -> point.path("clicks").asLong() == 0)
                .map(point -> "%s %,9d %s"
                        .formatted(
                                label.format(
                                        OffsetDateTime.parse(point.path("start").asText())
                                                .atZoneSameInstant(zone)),
                                point.path("clicks").asLong(),
                                "#".repeat((int)
                                        Math.ceil(point.path("clicks").asDouble() * LONGEST_BAR / (double) most))))
                .toList();
    }

    private static String breakdown(String name, JsonNode values) {
        return "%-10s %s"
                .formatted(
                        name,
                        values.valueStream()
                                .limit(MOST_VALUES)
                                .map(value -> "%s %,d"
                                        .formatted(
                                                value.path("value").asText(),
                                                value.path("clicks").asLong()))
                                .collect(Collectors.joining(", ")));
    }
}
