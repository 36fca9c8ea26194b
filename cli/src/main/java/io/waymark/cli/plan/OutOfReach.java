package io.waymark.cli.plan;

import io.waymark.core.input.Durations;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What a change of policy can't undo, because it lies in the past or in other people's caches. */
final class OutOfReach {
    private OutOfReach() {}

    static List<String> between(Plan earlier, Plan next) {
        Policy was = earlier.policy();
        Policy now = next.policy();
        List<String> flags = new ArrayList<>();
        if (was.unlimitedRedirects() && !now.unlimitedRedirects()) {
            flags.add(
                    "Browsers already hold redirects without limit. No edit, expiry or takedown will reach those visitors, and their clicks stay uncounted.");
        } else if (downstream(earlier).compareTo(downstream(next)) > 0) {
            flags.add("Browsers and CDNs keep the redirects they already have for up to "
                    + Durations.format(downstream(earlier)) + ". The new limits hold only after that.");
        }
        boolean leftCounter =
                was.codeStrategy() == Policy.CodeStrategy.COUNTER && now.codeStrategy() != was.codeStrategy();
        if (leftCounter || (now.privateLinks() && !was.privateLinks())) {
            flags.add("Codes already issued stay as easy to guess as they were.");
        }
        if (now.codeStrategy() == Policy.CodeStrategy.HASH && was.codeStrategy() != now.codeStrategy()) {
            flags.add("A URL that was shortened before gets one more link: older codes are not hashes.");
        }
        if (!Objects.equals(was.retention(), now.retention())) {
            flags.add("Existing links keep the expiry they were made with, and wiped ones stay wiped.");
        }
        if (was.editable() != now.editable()) {
            flags.add(
                    now.editable()
                            ? "Links that people shared as unchangeable can now be pointed elsewhere."
                            : "Links that were edited keep their new destinations.");
        }
        if (was.clickStats() != now.clickStats() || was.clickSampling() != now.clickSampling()) {
            flags.add(
                    "Past clicks stay as they were recorded: this neither recovers those that were left out nor erases those that were kept.");
        }
        if (was.creators() != now.creators()
                && (was.creators() == Policy.Creators.ANONYMOUS || now.creators() == Policy.Creators.INTERNAL)) {
            flags.add("Links made by " + Policy.spelling(was.creators()) + " creators keep redirecting.");
        }
        if (was.customDomains() && !now.customDomains()) {
            flags.add("Custom domains that were already added keep their links.");
        }
        return flags;
    }

    private static Duration downstream(Plan plan) {
        return plan.cdnShare().plus(plan.browserShare());
    }
}
