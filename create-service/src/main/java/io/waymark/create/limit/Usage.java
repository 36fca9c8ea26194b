package io.waymark.create.limit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One user's window after a request.
 *
 * @param granted whether the request fitted
 */
record Usage(boolean granted, long used, Instant endsAt) {
    /** The rule of the script in {@link RateLimiter}, for when Redis is away. A negative amount gives back. */
    static Usage after(@Nullable Usage before, Quota quota, long amount, Instant now) {
        Usage open = before != null && now.isBefore(before.endsAt) ? before : new Usage(true, 0, now.plus(quota.window()));
        boolean fits = amount < 0 || amount <= quota.limit() - open.used;
        return new Usage(fits, fits ? Math.max(0, open.used + amount) : open.used, open.endsAt);
    }
}
