package io.waymark.core.policy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A setting that would break a promise: why, and what to change. */
public record Conflict(PolicySetting setting, String reason, String wayOut) {
    private static final Duration SHORTEST_DEADLINE = Duration.ofSeconds(5);

    static List<Conflict> in(Policy policy) {
        List<Conflict> found = new ArrayList<>();
        if (policy.revocationDeadline().compareTo(SHORTEST_DEADLINE) < 0) {
            found.add(new Conflict(
                    PolicySetting.REVOCATION_DEADLINE,
                    "Under 5s there is no time to read a link and answer before it must be read again.",
                    "Set it to 5s or more."));
        }
        if (policy.retention() != null && policy.retention().isZero()) {
            found.add(new Conflict(
                    PolicySetting.RETENTION,
                    "Every link would expire as it is made.",
                    "Set a duration above zero, or forever."));
        }
        if (policy.privateLinks() && policy.codeStrategy() == Policy.CodeStrategy.COUNTER) {
            found.add(new Conflict(
                    PolicySetting.CODE_STRATEGY,
                    "With a plain counter, anyone who has one link can list all the others, and links may be private.",
                    "Use encrypted-counter, or set " + PolicySetting.PRIVATE_LINKS.variable() + "=false."));
        }
        if (policy.cdnCaching() && policy.clickStats() == Policy.ClickStats.EXACT) {
            found.add(new Conflict(
                    PolicySetting.CDN_CACHING,
                    "Clicks that a CDN answers never reach us, so counts can't be exact.",
                    "Turn it off, or set " + PolicySetting.CLICK_STATS.variable() + "=best-effort."));
        }
        if (policy.clickSampling() > 1 && policy.clickStats() != Policy.ClickStats.BEST_EFFORT) {
            found.add(new Conflict(
                    PolicySetting.CLICK_SAMPLING,
                    "Sampling drops clicks, which only best-effort stats allow.",
                    "Set it to 1, or set " + PolicySetting.CLICK_STATS.variable() + "=best-effort."));
        }
        List<String> unmet = unmetForUnlimitedRedirects(policy);
        if (policy.unlimitedRedirects() && !unmet.isEmpty()) {
            found.add(new Conflict(
                    PolicySetting.UNLIMITED_REDIRECTS,
                    "A browser that holds such a redirect never asks again: no edit, expiry or takedown reaches it, and no click is counted.",
                    "Turn it off, or set " + String.join(", ", unmet) + "."));
        }
        return found;
    }

    private static List<String> unmetForUnlimitedRedirects(Policy policy) {
        List<String> unmet = new ArrayList<>();
        if (policy.redirectStatus() != 301 && policy.redirectStatus() != 308) {
            unmet.add(PolicySetting.REDIRECT_STATUS.variable() + "=301");
        }
        if (policy.editable()) {
            unmet.add(PolicySetting.EDITABLE.variable() + "=false");
        }
        if (policy.clickStats() != Policy.ClickStats.NONE) {
            unmet.add(PolicySetting.CLICK_STATS.variable() + "=none");
        }
        if (policy.creators() != Policy.Creators.INTERNAL) {
            unmet.add(PolicySetting.CREATORS.variable() + "=internal");
        }
        if (policy.retention() != null) {
            unmet.add(PolicySetting.RETENTION.variable() + "=forever");
        }
        return unmet;
    }

    public String describe() {
        return setting.variable() + ": " + reason + " " + wayOut;
    }
}
