package io.waymark.create.link;

import com.google.common.collect.ImmutableMap;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Durations;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Link;
import io.waymark.core.policy.Plan;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** How long a link may live, and how long its data outlives it. */
@Singleton
public final class Lifetimes {
    /** A link's end. */
    @ConfigMapping(prefix = "waymark.links")
    interface Settings {
        /** How long an expired link keeps its data and can be extended. Per-recipient links are wiped as they expire. */
        @WithDefault("7d")
        Duration expiryGrace();
    }

    private final Plan plan;
    private final Duration grace;

    Lifetimes(Plan plan, Settings settings) {
        this.plan = plan;
        this.grace = settings.expiryGrace();
    }

    /** The expiry that a link gets: the retention is the default, and the longest that can be asked for. */
    public @Nullable Instant expiry(@Nullable Instant asked, Instant now) {
        Duration retention = plan.policy().retention();
        if (asked == null) {
            return retention == null ? null : now.plus(retention).truncatedTo(ChronoUnit.MILLIS);
        }
        if (!plan.allowsWithdrawal()) {
            throw new InvalidInputException(
                    "expiresAt", "Links can't expire here: browsers keep their redirects without limit.");
        }
        if (retention != null && asked.isAfter(now.plus(retention))) {
            throw new InvalidInputException(
                    "expiresAt",
                    "The retention policy lets a link live " + Durations.format(retention) + " from now at most.");
        }
        return asked;
    }

    /** Refuses deletion and expiry where they could not be kept. */
    public void requireWithdrawal() {
        if (!plan.allowsWithdrawal()) {
            throw ProblemType.FORBIDDEN
                    .with("Links can't be deleted or expired here: browsers keep their redirects without limit.")
                    .exception();
        }
    }

    /** Refuses what the policy would defeat. */
    public void requireKeepable(Behaviour behaviour) {
        if (behaviour.trackConversions() && !plan.countsClicks()) {
            throw new InvalidInputException(
                    "trackConversions", "Conversions can't be tracked here: the policy keeps no counts of clicks.");
        }
        if (plan.allowsWithdrawal()) {
            return;
        }
        ImmutableMap.of(
                        "rules",
                        !behaviour.rules().isEmpty(),
                        "split",
                        !behaviour.split().isEmpty(),
                        "startsAt",
                        behaviour.startsAt() != null,
                        "password",
                        behaviour.passwordHash() != null,
                        "maxClicks",
                        behaviour.maxClicks() != null,
                        "fallbackUrl",
                        behaviour.fallbackUrl() != null)
                .forEach((field, used) -> {
                    if (used) {
                        throw new InvalidInputException(
                                field,
                                "A link can't decide anything here: browsers keep their redirects without limit.");
                    }
                });
    }

    public Duration grace() {
        return grace;
    }

    public boolean isPastGrace(Link link, Instant now) {
        Instant expiresAt = link.expiresAt();
        return expiresAt != null && !now.isBefore(link.perRecipient() ? expiresAt : expiresAt.plus(grace));
    }
}
