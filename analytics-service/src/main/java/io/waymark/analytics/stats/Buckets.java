package io.waymark.analytics.stats;

import static java.util.Objects.requireNonNull;

import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.parameter.TimeRange;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.policy.Policy;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A range of whole UTC hours, cut into the hours, days, weeks or months of a time zone. An hour belongs to the day in which it starts,
 * so in a zone that is not a whole hour off UTC, a day begins at the first UTC hour after its midnight.
 */
final class Buckets {
    static final int MOST = 10_000;

    enum Interval {
        HOUR(1),
        DAY(24),
        WEEK(7 * 24),
        MONTH(30 * 24);

        private final int aboutHours;

        Interval(int aboutHours) {
            this.aboutHours = aboutHours;
        }

        private LocalDate startOf(LocalDate day) {
            return this == MONTH ? day.withDayOfMonth(1) : this == WEEK ? day.with(DayOfWeek.MONDAY) : day;
        }

        private LocalDate after(LocalDate start) {
            return this == MONTH ? start.plusMonths(1) : start.plusDays(this == WEEK ? 7 : 1);
        }
    }

    private final ZoneId zone;
    private final Interval interval;
    private final TimeRange range;
    private final int fromHour;
    private final int toHour;
    private final NavigableMap<Integer, ZonedDateTime> starts = new TreeMap<>();

    Buckets(TimeRange range, ZoneId zone, Interval interval) {
        this.zone = zone;
        this.interval = interval;
        this.range = range;
        boolean hourly = interval == Interval.HOUR;
        Instant from = range.from();
        boolean midnight =
                from.equals(LocalDate.ofInstant(from, zone).atStartOfDay(zone).toInstant());
        this.fromHour = midnight ? hourAtOrAfter(from) : Epoch.hour(from.toEpochMilli());
        this.toHour = Math.max(fromHour + 1, hourAtOrAfter(range.to()));
        int buckets = (toHour - fromHour) / interval.aboutHours;
        if (buckets > MOST) {
            throw new BadParameterException(
                    "from",
                    "The range has " + buckets + " " + interval() + "s, and the most is " + MOST
                            + ". Shorten it, or use a longer interval.");
        }
        if (hourly) {
            IntStream.range(fromHour, toHour).forEach(hour -> starts.put(hour, timeOf(hour)));
            return;
        }
        ZonedDateTime day = interval.startOf(timeOf(fromHour).toLocalDate()).atStartOfDay(zone);
        while (hourAtOrAfter(day.toInstant()) < toHour) {
            starts.put(hourAtOrAfter(day.toInstant()), day);
            day = interval.after(day.toLocalDate()).atStartOfDay(zone);
        }
    }

    /** Whole months are compared with as many months, and whole days with as many days, however the clocks changed. */
    Buckets previous() {
        ZonedDateTime from = range.from().atZone(zone);
        LocalDate first = from.toLocalDate();
        LocalDate end = LocalDate.ofInstant(range.to(), zone);
        if (!from.equals(first.atStartOfDay(zone))
                || !range.to().equals(end.atStartOfDay(zone).toInstant())) {
            return new Buckets(
                    new TimeRange(
                            timeOf(2 * fromHour - toHour).toInstant(),
                            timeOf(fromHour).toInstant()),
                    zone,
                    interval);
        }
        ChronoUnit unit = first.getDayOfMonth() == 1 && end.getDayOfMonth() == 1 ? ChronoUnit.MONTHS : ChronoUnit.DAYS;
        return new Buckets(
                new TimeRange(
                        first.minus(unit.between(first, end), unit)
                                .atStartOfDay(zone)
                                .toInstant(),
                        range.from()),
                zone,
                interval);
    }

    int fromHour() {
        return fromHour;
    }

    /** Exclusive. */
    int toHour() {
        return toHour;
    }

    ZoneId zone() {
        return zone;
    }

    String interval() {
        return Policy.spelling(interval);
    }

    Collection<ZonedDateTime> starts() {
        return starts.values();
    }

    /** The start of the bucket that an hour belongs to. */
    ZonedDateTime startFor(int hour) {
        return requireNonNull(starts.floorEntry(hour)).getValue();
    }

    ZonedDateTime timeOf(int hour) {
        return Instant.ofEpochMilli(hour * Epoch.HOUR_MILLIS).atZone(zone);
    }

    @Nullable
    String note() {
        boolean wholeHours =
                starts().stream().allMatch(start -> start.getOffset().getTotalSeconds() % 3600 == 0);
        return wholeHours
                ? null
                : "Clicks are counted by UTC hour, and " + zone + " is not a whole number of hours off UTC."
                        + " The hour that spans midnight there counts in the day in which it starts.";
    }

    private static int hourAtOrAfter(Instant time) {
        return Epoch.hour(time.toEpochMilli() + Epoch.HOUR_MILLIS - 1);
    }
}
