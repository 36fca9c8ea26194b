package io.waymark.analytics.stats;

import static java.util.Objects.requireNonNull;

import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.parameter.TimeRange;
import io.waymark.core.input.BadParameterException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A range of whole UTC hours, cut into the hours or days of a time zone. An hour belongs to the day in which it starts,
 * so in a zone that is not a whole hour off UTC, a day begins at the first UTC hour after its midnight.
 */
final class Buckets {
    static final int MOST = 10_000;

    private final ZoneId zone;
    private final boolean hourly;
    private final int fromHour;
    private final int toHour;
    private final NavigableMap<Integer, ZonedDateTime> starts = new TreeMap<>();

    Buckets(TimeRange range, ZoneId zone, boolean hourly) {
        this.zone = zone;
        this.hourly = hourly;
        Instant from = range.from();
        boolean midnight =
                from.equals(LocalDate.ofInstant(from, zone).atStartOfDay(zone).toInstant());
        this.fromHour = midnight ? hourAtOrAfter(from) : Epoch.hour(from.toEpochMilli());
        this.toHour = Math.max(fromHour + 1, hourAtOrAfter(range.to()));
        int buckets = (toHour - fromHour) / (hourly ? 1 : Epoch.DAY_HOURS);
        if (buckets > MOST) {
            throw new BadParameterException(
                    "from",
                    "The range has " + buckets + " " + interval() + "s, and the most is " + MOST
                            + (hourly ? ". Shorten it, or use interval=day." : ". Shorten it."));
        }
        if (hourly) {
            IntStream.range(fromHour, toHour).forEach(hour -> starts.put(hour, timeOf(hour)));
            return;
        }
        ZonedDateTime day = timeOf(fromHour).toLocalDate().atStartOfDay(zone);
        while (hourAtOrAfter(day.toInstant()) < toHour) {
            starts.put(hourAtOrAfter(day.toInstant()), day);
            day = day.toLocalDate().plusDays(1).atStartOfDay(zone);
        }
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
        return hourly ? "hour" : "day";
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
