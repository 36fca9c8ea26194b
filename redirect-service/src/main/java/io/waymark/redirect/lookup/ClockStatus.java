package io.waymark.redirect.lookup;

/** Tells other features whether a {@link DatabaseClock} has had its first sample. */
public final class ClockStatus {
    private ClockStatus() {}

    public static boolean isSet(DatabaseClock clock) {
        return clock.isSet();
    }
}
