package io.waymark.worker;

import com.google.common.base.Preconditions;
import com.google.common.base.Ticker;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The database's time, carried forward between readings by a monotonic clock. It has no value before the first. */
final class DatabaseTime implements InstantSource {
    private final Ticker ticker;
    /** The database's time when the ticker read zero. */
    private volatile @Nullable Instant origin;

    DatabaseTime(Ticker ticker) {
        this.ticker = ticker;
    }

    @Override
    public Instant instant() {
        Instant known = origin;
        Preconditions.checkState(known != null, "The database's time has not been read yet.");
        // PostgreSQL keeps microseconds, so a stored time equals the one that it was made from.
        return known.plusNanos(ticker.read()).truncatedTo(ChronoUnit.MICROS);
    }

    /**
     * The database read its clock at some moment during the call. The estimate is replaced only if it disagrees
     * with that, so a slow answer never spoils a good one. A new estimate errs early: nothing is deleted too soon.
     */
    synchronized void read(Supplier<Instant> database) {
        Duration asked = Duration.ofNanos(ticker.read());
        Instant answer = database.get();
        Instant earliest = answer.minusNanos(ticker.read());
        Instant latest = answer.minus(asked);
        Instant known = origin;
        if (known == null || known.isBefore(earliest) || known.isAfter(latest)) {
            origin = earliest;
        }
    }
}
