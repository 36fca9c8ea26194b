package io.waymark.outbound.webrisk;

import java.time.Duration;
import java.time.InstantSource;

/** A daily allowance that refills evenly and holds an hour's worth at most, so a flood can't spend the rest of the day. */
final class Quota {
    private static final double DAY_MILLIS = Duration.ofDays(1).toMillis();

    private final int perDay;
    private final double capacity;
    private final InstantSource clock;
    private double left;
    private long refilledAt;

    Quota(int perDay, InstantSource clock) {
        this.perDay = perDay;
        this.capacity = Math.ceil(perDay / 24.0);
        this.clock = clock;
        this.left = capacity;
        this.refilledAt = clock.millis();
    }

    synchronized boolean take() {
        if (above(0) < 1) {
            return false;
        }
        left--;
        return true;
    }

    /** How many could be taken now, leaving this share of the capacity. */
    synchronized int above(double reservedShare) {
        long now = clock.millis();
        left = Math.min(capacity, left + Math.max(0, now - refilledAt) / DAY_MILLIS * perDay);
        refilledAt = now;
        return (int) Math.max(0, left - capacity * reservedShare);
    }
}
