package io.waymark.redirect.click;

import org.jspecify.annotations.Nullable;

/** Clicks that were made between two times and dropped. Where their number is unknown, it counts as one. */
record Loss(long clicks, long from, long to) {
    /** As {@code to}: the database's time was not known. */
    static final long UNDATED = Long.MAX_VALUE;

    Loss plus(@Nullable Loss other) {
        return other == null
                ? this
                : new Loss(clicks + other.clicks, Math.min(from, other.from), Math.max(to, other.to));
    }
}
