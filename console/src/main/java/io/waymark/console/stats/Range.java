package io.waymark.console.stats;

import static java.util.Objects.requireNonNull;

import io.waymark.console.form.Form;
import io.waymark.core.input.InvalidInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

/** The stretch of time that the picker asks for, in the viewer's time zone. */
record Range(String preset, Instant from, Instant to, boolean hourly) {
    static final List<String> PRESETS = List.of("24h", "7d", "30d", "90d", "365d");

    private static final Map<String, Integer> PRESET_DAYS = Map.of("7d", 7, "30d", 30, "90d", 90, "365d", 365);
    private static final Duration LONGEST_HOURLY = Duration.ofDays(3);

    static Range of(Form query, Instant now, ZoneId zone) {
        if (query.has("from") && query.has("to")) {
            Instant from = query.time("from", zone);
            Instant to = query.endOfDay("to", zone);
            if (!from.isBefore(to)) {
                throw new InvalidInputException("to", "The range ends before it starts.");
            }
            return new Range("", from, to, Duration.between(from, to).compareTo(LONGEST_HOURLY) <= 0);
        }
        if (query.text("range").equals("24h")) {
            Instant nextHour = now.truncatedTo(ChronoUnit.HOURS).plus(Duration.ofHours(1));
            return new Range("24h", nextHour.minus(Duration.ofHours(24)), nextHour, true);
        }
        String preset = PRESET_DAYS.containsKey(query.text("range")) ? query.text("range") : "30d";
        ZonedDateTime tomorrow = LocalDate.ofInstant(now, zone).plusDays(1).atStartOfDay(zone);
        return new Range(
                preset,
                tomorrow.minusDays(requireNonNull(PRESET_DAYS.get(preset))).toInstant(),
                tomorrow.toInstant(),
                false);
    }

    Map<String, String> asParameters(ZoneId zone) {
        return Map.of(
                "from", from.toString(), "to", to.toString(), "interval", hourly ? "hour" : "day", "tz", zone.getId());
    }
}
