package io.waymark.analytics.database;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The whole hours and UTC days since 1970 that the tables count in. */
public final class Epoch {
    public static final long HOUR_MILLIS = 3_600_000;
    public static final int DAY_HOURS = 24;
    public static final long DAY_MILLIS = DAY_HOURS * HOUR_MILLIS;

    private Epoch() {}

    public static int hour(long millis) {
        return Math.toIntExact(Math.floorDiv(millis, HOUR_MILLIS));
    }

    public static int day(long millis) {
        return Math.toIntExact(Math.floorDiv(millis, DAY_MILLIS));
    }

    public static long startOfDay(long millis) {
        return day(millis) * DAY_MILLIS;
    }

    /** No click happened in 1970, so zero stands for none, as JDBC reads a null. */
    public static @Nullable Instant instantOrNull(long millis) {
        return millis == 0 ? null : Instant.ofEpochMilli(millis);
    }
}
