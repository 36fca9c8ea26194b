package io.waymark.create.workspace.limit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One user's window after a request.
 *
 * @param granted whether the request fitted
 * @param shared whether this is Redis's figure, and not one that this replica reached alone
 */
public record Usage(boolean granted, long used, Instant endsAt, boolean shared) {
    /** The rule of the script in {@link RedisCounts}, for when Redis is away. A negative amount gives back. */
    static Usage after(@Nullable Usage before, Quota quota, long amount, Instant now) {
        Usage open = before != null && now.isBefore(before.endsAt)
                ? before
                : new Usage(true, 0, now.plus(quota.window()), false);
        boolean fits = amount < 0 || amount <= quota.limit() - open.used;
        return new Usage(fits, fits ? Math.max(0, open.used + amount) : open.used, open.endsAt, false);
    }

    /** What Redis must count as used at least, having missed some of it. */
    long unknownToRedis(Instant now) {
        return shared || !now.isBefore(endsAt) ? 0 : used;
    }
}
