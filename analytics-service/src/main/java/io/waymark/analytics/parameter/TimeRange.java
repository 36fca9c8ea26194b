package io.waymark.analytics.parameter;

import com.google.common.base.Strings;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.Input;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A range as a caller wrote it: from the start up to, but not including, the end. */
public record TimeRange(Instant from, Instant to) {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final Duration DEFAULT_LENGTH = Duration.ofDays(30);

    public TimeRange {
        if (!from.isBefore(to)) {
            throw new BadParameterException("from", "from (" + from + ") must be before to (" + to + ").");
        }
    }

    /** Both ends must be given. A date is a UTC one. */
    public static TimeRange required(@Nullable String from, @Nullable String to) {
        if (from == null || to == null) {
            throw new BadParameterException(
                    from == null ? "from" : "to", "A time such as 2030-03-01T00:00:00Z is needed.");
        }
        return new TimeRange(time("from", from, ZoneOffset.UTC, 0), time("to", to, ZoneOffset.UTC, 1));
    }

    /** An end that is left out is open. A date is a UTC one. */
    public static TimeRange open(@Nullable String from, @Nullable String to) {
        return required(
                Strings.isNullOrEmpty(from) ? "1970-01-01" : from, Strings.isNullOrEmpty(to) ? "9999-12-30" : to);
    }

    /** By default, the 30 days up to now. A date as the end includes that day. */
    public static TimeRange of(@Nullable String from, @Nullable String to, ZoneId zone, Instant now) {
        Instant end = to == null || to.isBlank() ? now : time("to", to, zone, 1);
        return new TimeRange(
                from == null || from.isBlank() ? end.minus(DEFAULT_LENGTH) : time("from", from, zone, 0), end);
    }

    private static Instant time(String name, String text, ZoneId zone, int daysAfterDate) {
        // A plus sign that wasn't escaped arrives as a space.
        String written = text.strip().replaceFirst("^(.{10}) ", "$1T").replace(' ', '+');
        try {
            ZonedDateTime time = DATE.matcher(written).matches()
                    ? LocalDate.parse(written).plusDays(daysAfterDate).atStartOfDay(zone)
                    : OffsetDateTime.parse(written).toZonedDateTime();
            if (time.getYear() < 1970 || time.getYear() > 9999) {
                throw new BadParameterException(name, Input.quote(text) + " is not between the years 1970 and 9999.");
            }
            return time.toInstant();
        } catch (DateTimeException unreadable) {
            throw new BadParameterException(
                    name,
                    Input.quote(text) + " is not a date such as 2030-03-01 or a time such as 2030-03-01T12:00:00Z.");
        }
    }
}
