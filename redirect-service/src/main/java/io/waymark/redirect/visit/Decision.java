package io.waymark.redirect.visit;

import io.netty.util.AsciiString;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Resolution;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import io.waymark.core.routing.Visitor;
import io.waymark.mapping.LiveBlocklist;
import io.waymark.redirect.lookup.Found;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides, for one event loop, what a link's visitor gets and how long caches may keep it. It does no I/O. */
final class Decision {
    /** An unscanned link is held back for this long. After that, an outage of the blocklist would do the greater harm. */
    private static final long RECENT_MILLIS = Duration.ofDays(1).toMillis();

    private final Plan plan;
    private final CharSequence usualCacheControl;
    private final CharSequence usualPrivateCacheControl;
    private final long serverMillis;
    private final long downstreamMillis;

    /** The last question to the blocklist and its answer, which is all that a viral link needs. */
    private @Nullable String lastUrl;

    private @Nullable Behaviour lastBehaviour;
    private long lastVersion;
    private boolean lastListed;

    Decision(Plan plan) {
        this.plan = plan;
        this.usualCacheControl = AsciiString.cached(plan.cacheControl());
        this.usualPrivateCacheControl = AsciiString.cached(plan.privateCacheControl(Long.MAX_VALUE));
        this.serverMillis = plan.serverShare().toMillis();
        this.downstreamMillis = plan.cdnShare().plus(plan.browserShare()).toMillis();
    }

    Resolution resolve(ServedLink link, Visitor visitor, LiveBlocklist.@Nullable Loaded blocklist, long now) {
        return Resolution.of(link, visitor, now, isListed(link.url(), link.behaviour(), blocklist));
    }

    Answer answer(ServedLink link, Resolution resolved, LiveBlocklist.@Nullable Loaded blocklist, long now) {
        if (blocklist == null && !resolved.url().isEmpty() && isHeld(link, now)) {
            return Answer.HELD;
        }
        return switch (resolved.outcome()) {
            case REDIRECT, FALLBACK -> Answer.REDIRECT;
            case GUARDED -> Answer.FORM;
            case NOTICE -> Answer.NOTICE;
            case NOT_OPEN -> Answer.NOT_OPEN;
            case PAUSED -> Answer.PAUSED;
            case WARNING -> Answer.WARNING;
            case GONE -> Answer.GONE;
        };
    }

    /** Whether any destination is listed. */
    @SuppressWarnings("ReferenceEquality") // Comparing rules would cost what this is to save.
    boolean isListed(@Nullable String url, Behaviour behaviour, LiveBlocklist.@Nullable Loaded blocklist) {
        if (blocklist == null || blocklist.blocklist().isEmpty()) {
            return false;
        }
        if (blocklist.version() != lastVersion || behaviour != lastBehaviour || !Objects.equals(url, lastUrl)) {
            lastListed = false;
            for (String destination : behaviour.destinationsWith(url)) {
                lastListed |= blocklist.blocklist().lists(destination);
            }
            lastVersion = blocklist.version();
            lastUrl = url;
            lastBehaviour = behaviour;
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
        Behaviour behaviour = found.link().behaviour();
        boolean shared = !behaviour.dependsOnTheVisitor();
        long changesAt = Math.min(found.link().expiresAt(), behaviour.nextChangeAfter(now));
        if (overdue <= 0 && changesAt == ServedLink.NEVER) {
            return shared ? usualCacheControl : usualPrivateCacheControl;
        }
        long millisLeft = Math.min(downstreamMillis - Math.max(0, overdue), changesAt - now - Plan.TRANSIT.toMillis());
        return shared ? plan.cacheControl(millisLeft) : plan.privateCacheControl(millisLeft);
    }
}
