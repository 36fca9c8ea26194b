package io.waymark.create.destination;

import org.jspecify.annotations.Nullable;

/**
 * What screening found out about one destination.
 *
 * @param refusal why no link may lead there; null if one may
 * @param unscanned whether a check couldn't be made now, and is left to the abuse service
 */
public record Verdict(@Nullable String refusal, boolean unscanned) {
    public static final Verdict CLEAN = new Verdict(null, false);
    public static final Verdict UNSCANNED = new Verdict(null, true);

    static Verdict refused(String reason) {
        return new Verdict(reason, false);
    }
}
