package io.waymark.redirect.lookup;

import java.util.function.LongSupplier;

/**
 * The database's time, carried forward by a monotonic clock, so that a pod's own clock decides nothing. It errs late, by
 * at most the round trip of its sample, which makes entries look older and never younger.
 */
public final class DatabaseClock {
    /** Clocks drift and get corrected, so even a good sample is replaced after this. */
    private static final long SAMPLE_LIFE_MILLIS = 10_000;

    private static final long SLOW_SAMPLE_MILLIS = 250;

    private final LongSupplier monotonicMillis;
    private volatile long offset;
    private volatile boolean set;
    private long sampledAt;

    /** Until the first sample, it goes by {@code wallMillis} and says that it is not set. */
    DatabaseClock(LongSupplier monotonicMillis, long wallMillis) {
        this.monotonicMillis = monotonicMillis;
        this.offset = wallMillis - monotonicMillis.getAsLong();
    }

    /** Epoch milliseconds. */
    public long now() {
        return monotonicMillis.getAsLong() + offset;
    }

    public boolean isSet() {
        return set;
    }

    long monotonic() {
        return monotonicMillis.getAsLong();
    }

    /** The database read {@code databaseMillis} at some moment between the monotonic time {@code askedAt} and now. */
    synchronized void sample(long askedAt, long databaseMillis) {
        long sampled = databaseMillis - askedAt;
        long answeredAt = monotonic();
        boolean due = answeredAt - sampledAt > SAMPLE_LIFE_MILLIS && answeredAt - askedAt < SLOW_SAMPLE_MILLIS;
        boolean databaseIsAhead = databaseMillis > answeredAt + offset;
        if (!set || due || sampled < offset || databaseIsAhead) {
            offset = sampled;
            sampledAt = answeredAt;
            set = true;
        }
    }
}
