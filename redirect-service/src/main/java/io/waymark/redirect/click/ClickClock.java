package io.waymark.redirect.click;

import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Dates batches by the database's clock. Until the database first answers, that clock goes by the machine's. Batches
 * made meanwhile share the first half of their ids, and are corrected when they are sent.
 */
final class ClickClock {
    /** Covers the time from a click's stamp to its place in the buffer, and the clock's own small corrections. */
    static final long SLACK_MILLIS = 1_000;

    private final LongSupplier database;
    private final BooleanSupplier set;
    private final LongSupplier monotonic;
    private final long monotonicStart;
    private final long firstGuessAtStart;
    private final long provisionalPrefix = UUID.randomUUID().getMostSignificantBits();

    ClickClock(LongSupplier database, BooleanSupplier set, LongSupplier monotonic) {
        this.database = database;
        this.set = set;
        this.monotonic = monotonic;
        this.monotonicStart = monotonic.getAsLong();
        this.firstGuessAtStart = database.getAsLong();
    }

    long now() {
        return database.getAsLong();
    }

    boolean isSet() {
        return set.getAsBoolean();
    }

    long uptime() {
        return monotonic.getAsLong() - monotonicStart;
    }

    /** When this process started, as the clock stands now. */
    long startedAt() {
        return now() - uptime();
    }

    /** The clicks were all made after the uptime {@code since}. One that says otherwise predates a jump of the clock. */
    ClickBatch batch(List<Click> clicks, int weight, long since) {
        boolean provisional = !isSet();
        long now = provisional ? firstGuessAtStart + uptime() : now();
        long earliest = now - (uptime() - since) - SLACK_MILLIS;
        clicks.replaceAll(
                click -> click.atMillis() < earliest || click.atMillis() > now + SLACK_MILLIS ? click.at(now) : click);
        UUID random = UUID.randomUUID();
        UUID id = provisional ? new UUID(provisionalPrefix, random.getLeastSignificantBits()) : random;
        // The last click's time and not the present, so that no click which is still in the buffer is much older.
        return new ClickBatch(id, clicks.get(clicks.size() - 1).atMillis(), weight, 0, clicks);
    }

    boolean isProvisional(byte[] batch) {
        return ClickBatch.idOf(batch).getMostSignificantBits() == provisionalPrefix;
    }

    byte[] corrected(byte[] batch) {
        return isProvisional(batch) ? ClickBatch.shifted(batch, startedAt() - firstGuessAtStart) : batch;
    }
}
