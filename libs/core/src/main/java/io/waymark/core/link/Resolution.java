package io.waymark.core.link;

import io.waymark.core.click.QrMark;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import io.waymark.core.routing.Visitor;
import io.waymark.core.url.PathForwarding;
import io.waymark.core.url.QueryForwarding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one visitor of a link gets. The redirect, its preview, "try it" and archives all ask {@link #of}.
 *
 * @param url where they go, once past any password or limit; empty if nowhere
 * @param route the name of the rule or side that chose it
 */
public record Resolution(Outcome outcome, String url, String route) {
    public static final String DEFAULT_ROUTE = "default";
    public static final String FALLBACK_ROUTE = "fallback";

    public enum Outcome {
        REDIRECT,
        /** A redirect, but only after the password, or after one of its clicks is taken. */
        GUARDED,
        FALLBACK,
        /** The sunset's notice, with a link onward. */
        NOTICE,
        NOT_OPEN,
        PAUSED,
        WARNING,
        GONE
    }

    /** {@code listed}: whether the blocklist has any of the link's destinations. */
    public static Resolution of(ServedLink link, Visitor visitor, long now, boolean listed) {
        Behaviour behaviour = link.behaviour();
        boolean warns = listed && !link.cleared();
        if (link.status() == LinkStatus.DISABLED) {
            return nowhere(link.paused() && !warns ? Outcome.PAUSED : Outcome.WARNING);
        }
        if (link.status() == LinkStatus.DELETED || now >= link.retiresAt()) {
            return nowhere(Outcome.GONE);
        }
        String url = link.url();
        if (url == null
                || link.status() == LinkStatus.EXPIRED
                || now >= link.expiresAt()
                || behaviour.hasNoClicksLeft()) {
            return warns && behaviour.fallbackUrl() != null ? nowhere(Outcome.WARNING) : ended(link);
        }
        if (warns) {
            return nowhere(Outcome.WARNING);
        }
        if (behaviour.startsAfter(now)) {
            return fallbackOr(Outcome.NOT_OPEN, behaviour);
        }
        Outcome open = link.retiresAt() == ServedLink.NEVER ? Outcome.REDIRECT : Outcome.NOTICE;
        return routed(behaviour.guardsItsDestination() ? Outcome.GUARDED : open, url, behaviour, visitor, now);
    }

    /** The destination with what the link passes on of a visitor's path and query. A fallback gets neither. */
    public String forwarding(Behaviour behaviour, String rest, @Nullable String query) {
        if (outcome == Outcome.FALLBACK) {
            return url;
        }
        String withPath = PathForwarding.append(url, rest);
        return behaviour.forwardQuery() && QueryForwarding.appliesTo(withPath)
                ? behaviour.queryClash().forward(withPath, QrMark.removeFrom(query))
                : withPath;
    }

    /** For a link that has expired, or has no clicks left. */
    public static Resolution ended(ServedLink link) {
        return fallbackOr(Outcome.GONE, link.behaviour());
    }

    private static Resolution routed(Outcome outcome, String url, Behaviour behaviour, Visitor visitor, long now) {
        List<RoutingRule> rules = behaviour.rules();
        for (int i = 0; i < rules.size(); i++) {
            if (rules.get(i).when().unmetBy(visitor, now) == null) {
                return new Resolution(outcome, rules.get(i).url(), rules.get(i).nameAt(i));
            }
        }
        if (behaviour.split().isEmpty()) {
            return new Resolution(outcome, url, DEFAULT_ROUTE);
        }
        SplitSide side = SplitSide.choose(behaviour.split(), behaviour.splitKey(), visitor);
        return new Resolution(outcome, side.url(), side.name());
    }

    private static Resolution fallbackOr(Outcome otherwise, Behaviour behaviour) {
        String fallback = behaviour.fallbackUrl();
        return fallback == null ? nowhere(otherwise) : new Resolution(Outcome.FALLBACK, fallback, FALLBACK_ROUTE);
    }

    private static Resolution nowhere(Outcome outcome) {
        return new Resolution(outcome, "", "");
    }
}
