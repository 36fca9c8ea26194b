package io.waymark.redirect.visit;

import io.netty.util.AsciiString;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import io.waymark.mapping.LiveBlocklist;
import io.waymark.redirect.lookup.Found;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Decides, for one event loop, what a link's visitor gets and how long caches may keep it. It does no I/O. */
final class Decision {
    /** An unscanned link is held back for this long. After that, an outage of the blocklist would do the greater harm. */
    private static final long RECENT_MILLIS = Duration.ofDays(1).toMillis();

    private final Plan plan;
    private final CharSequence usualCacheControl;
    private final long serverMillis;
    private final long downstreamMillis;

    /** The last question to the blocklist and its answer, which is all that a viral link needs. */
    private @Nullable String lastUrl;

    private long lastVersion;
    private boolean lastListed;

    Decision(Plan plan) {
        this.plan = plan;
        this.usualCacheControl = AsciiString.cached(plan.cacheControl());
        this.serverMillis = plan.serverShare().toMillis();
        this.downstreamMillis = plan.cdnShare().plus(plan.browserShare()).toMillis();
    }

    Answer answer(ServedLink link, LiveBlocklist.@Nullable Loaded blocklist, long now) {
        ServedLink.Outcome outcome = link.outcomeAt(now, isListed(link.url(), blocklist));
        return switch (outcome) {
            case WARNING -> Answer.WARNING;
            case GONE -> Answer.GONE;
            case NOTICE, REDIRECT -> {
                if (blocklist == null && isHeld(link, now)) {
                    yield Answer.HELD;
                }
                yield outcome == ServedLink.Outcome.NOTICE ? Answer.NOTICE : Answer.REDIRECT;
            }
        };
    }

    boolean isListed(@Nullable String url, LiveBlocklist.@Nullable Loaded blocklist) {
        if (url == null || blocklist == null || blocklist.blocklist().isEmpty()) {
            return false;
        }
        if (blocklist.version() != lastVersion || !url.equals(lastUrl)) {
            lastListed = blocklist.blocklist().lists(url);
            lastVersion = blocklist.version();
            lastUrl = url;
        }
        return lastListed;
    }

    private boolean isHeld(ServedLink link, long now) {
        boolean recentAndUnscanned =
                link.unscannedSince() != ServedLink.NEVER && now - link.unscannedSince() < RECENT_MILLIS;
        return switch (plan.heldWithoutBlocklist()) {
            case NONE -> false;
            case RECENT_UNSCANNED_WITHOUT_GOOD_RECORD -> recentAndUnscanned && !link.goodRecord();
            case RECENT_UNSCANNED -> recentAndUnscanned;
            case ALL -> true;
        };
    }

    boolean isStale(Found found, long now) {
        return now - found.asOf() >= serverMillis;
    }

    /** An answer is as old as the older of its row and the blocklist, and caches after us get what is left. */
    CharSequence cacheControl(Found found, LiveBlocklist.@Nullable Loaded blocklist, long now) {
        if (blocklist == null) {
            return Plan.NO_STORE;
        }
        long overdue = now - Math.min(found.asOf(), blocklist.confirmedAt()) - serverMillis;
        long expiresAt = found.link().expiresAt();
        if (overdue <= 0 && expiresAt == ServedLink.NEVER) {
            return usualCacheControl;
        }
        return plan.cacheControl(
                Math.min(downstreamMillis - Math.max(0, overdue), expiresAt - now - Plan.TRANSIT.toMillis()));
    }
}
