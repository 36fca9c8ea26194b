package io.waymark.core.input;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as operators write them: {@code 500ms}, {@code 60s}, {@code 5m}, {@code 1h}, {@code 365d}. */
public final class Durations {
    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,9})\\s*(ms|s|m|h|d|)");
    private static final Duration LONGEST = Duration.ofDays(36_500);

    private Durations() {}

    public static Duration parse(String field, String text) {
        Matcher written = WRITTEN.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!written.matches()) {
            throw new InvalidInputException(
                    field, "'" + text + "' is not a duration. Write a whole number and a unit: 90s, 5m, 1h or 365d.");
        }
        ChronoUnit unit = switch (written.group(2)) {
            case "ms" -> ChronoUnit.MILLIS;
            case "m" -> ChronoUnit.MINUTES;
            case "h" -> ChronoUnit.HOURS;
            case "d" -> ChronoUnit.DAYS;
            default -> ChronoUnit.SECONDS;
        };
        Duration duration = Duration.of(Long.parseLong(written.group(1)), unit);
        if (duration.compareTo(LONGEST) > 0) {
            throw new InvalidInputException(field, "'" + text + "' is longer than 100 years.");
        }
        return duration;
    }

    /** In the largest unit that keeps it exact; up to two minutes stay in seconds. */
    public static String format(Duration duration) {
        long seconds = duration.toSeconds();
        if (duration.toMillisPart() != 0) {
            return duration.toMillis() + "ms";
        }
        if (seconds <= 120 || seconds % 60 != 0) {
            return seconds + "s";
        }
        if (seconds % 3600 != 0) {
            return duration.toMinutes() + "m";
        }
        return seconds % 86_400 == 0 ? duration.toDays() + "d" : duration.toHours() + "h";
    }
}
