package io.waymark.core.policy;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.List;

/**
 * All that follows from a policy. The three shares and {@link #TRANSIT} add up to the revocation deadline.
 *
 * @param serverShare the age up to which our own caches, in process and in Redis, may answer
 * @param cdnShare the {@code s-maxage}
 * @param browserShare the {@code max-age}
 */
public record Plan(Policy policy, Duration serverShare, Duration cdnShare, Duration browserShare) {
    /** Set aside for an answer's way to the visitor. */
    public static final Duration TRANSIT = Duration.ofSeconds(1);

    public static final String NO_STORE = "private, no-store";

    /** Which links wait, with a 503, while no blocklist is loaded. */
    public enum Held {
        NONE,
        RECENT_UNSCANNED_WITHOUT_GOOD_RECORD,
        RECENT_UNSCANNED,
        ALL
    }

    /** Throws {@link UnsafePolicyException} for a mix of settings that would break a promise. */
    public static Plan of(Policy policy) {
        List<Conflict> conflicts = Conflict.in(policy);
        if (!conflicts.isEmpty()) {
            throw new UnsafePolicyException(conflicts);
        }
        long deadline = policy.revocationDeadline().toSeconds();
        long browser = Math.min(policy.repeatClickWindow().toSeconds(), deadline / (policy.cdnCaching() ? 3 : 2));
        long cdn = policy.cdnCaching() ? (deadline - TRANSIT.toSeconds() - browser) / 2 : 0;
        Duration server = policy.revocationDeadline().minus(TRANSIT).minusSeconds(browser + cdn);
        return new Plan(policy, server, Duration.ofSeconds(cdn), Duration.ofSeconds(browser));
    }

    /** The header of a redirect whose link is far from expiry. */
    public String cacheControl() {
        return cacheControl(Long.MAX_VALUE);
    }

    /** The header of a redirect that all caches after us, together, may keep for {@code millisLeft} at most. */
    public String cacheControl(long millisLeft) {
        String scope = policy.cdnCaching() ? "public" : "private";
        if (policy.unlimitedRedirects() && millisLeft == Long.MAX_VALUE) {
            return scope + ", max-age=31536000, immutable";
        }
        long secondsLeft = Math.max(0, millisLeft / 1000);
        // The two add up, since some proxies send no Age.
        long cdn = Math.min(cdnShare.toSeconds(), secondsLeft);
        long browser = Math.min(browserShare.toSeconds(), secondsLeft - cdn);
        if (cdn > 0) {
            return "public, s-maxage=" + cdn + ", max-age=" + browser;
        }
        return browser > 0 ? "private, max-age=" + browser : NO_STORE;
    }

    /** The same for a redirect that only its own visitor's browser may keep. */
    public String privateCacheControl(long millisLeft) {
        long browser = Math.min(browserShare.toSeconds(), millisLeft / 1000);
        return browser > 0 ? "private, max-age=" + browser : NO_STORE;
    }

    /** How long a service may cache the create service's answer about a key, an account or a signing key. */
    public Duration accessCacheLife() {
        return Comparators.min(
                Duration.ofSeconds(10), policy.revocationDeadline().dividedBy(2));
    }

    /** The longest that a withdrawn link can redirect when the database is unreachable all the while. */
    public Duration worstCaseInOutage() {
        return policy.revocationDeadline().plus(policy.staleIfError());
    }

    public boolean looksUpInRedis() {
        return policy.traffic() != Policy.Traffic.PER_RECIPIENT;
    }

    public boolean recordsClicks() {
        return policy.clickStats() != Policy.ClickStats.NONE;
    }

    /** Whether more is kept of clicks than each link's last. */
    public boolean countsClicks() {
        return recordsClicks() && policy().clickStats() != Policy.ClickStats.LAST_CLICK;
    }

    public boolean spoolsClicks() {
        return policy.clickStats() == Policy.ClickStats.EXACT;
    }

    /** Expiry and deletion are refused where browsers hold redirects without limit: they could not be kept. */
    public boolean allowsWithdrawal() {
        return !policy.unlimitedRedirects();
    }

    public Held heldWithoutBlocklist() {
        if (policy.failClosed()) {
            return Held.ALL;
        }
        return switch (policy.creators()) {
            case INTERNAL -> Held.NONE;
            case REGISTERED -> Held.RECENT_UNSCANNED_WITHOUT_GOOD_RECORD;
            case ANONYMOUS -> Held.RECENT_UNSCANNED;
        };
    }
}
