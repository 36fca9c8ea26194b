package io.waymark.archive.format;

import com.fasterxml.jackson.annotation.JsonValue;
import io.waymark.core.policy.Policy;

/** A way in which a target answers for a link otherwise than the live service does. */
public enum Difference {
    ONE_SPELLING("Only the stored spelling works, not other letter cases."),
    FEW_SPELLINGS("The stored spelling, lower case and upper case work, but not other mixes of non-ASCII letter case."),
    NO_PAGE("Answers as an unknown link, without its warning or gone page."),
    PAGE_WITH_200("Shows its warning or gone page, but with status 200."),
    NO_NOTICE("Redirects without the notice that it is being retired."),
    PAGE_FOR_REDIRECT("Shows a page with a link onward, since the host can't redirect to this destination."),
    QUERY_LOST("A visitor's query is not passed on."),
    QUERY_ADDED("A visitor's query is passed on, though the link has that off."),
    QUERY_CLASH("Where a visitor's query and the destination share a name, the link's choice of value is not applied."),
    STAYS_CLOSED("Shows a notice and no destination, since a password or a click limit can't be kept."),
    NEVER_OPENS("Answers as before its start time, until the archive is written again after it."),
    ONE_DESTINATION("Every visitor goes to one destination: its rules and its split are not applied."),
    NO_FALLBACK(
            "Once it expires, visitors get the gone page and not its fallback, until the archive is written again."),
    PATH_LOST("A longer path is an unknown link, and is not passed on."),
    NO_CLICK_TOKEN("The destination is given no wm_click, and so can report no conversion."),
    OUTLIVES_EXPIRY(
            "Goes on past its expiry or end date, until `archive rewrite --expired` is run and the result deployed."),
    CACHED_PAST_EXPIRY("Stops on time, but a cache may hold the redirect for its usual max-age after that."),
    DROPPED_OVER_LIMIT("Left out: the host takes no more rules."),
    DROPPED_UNSUPPORTED("Left out: the host can't take this destination's scheme or length.");

    private final String effect;

    Difference(String effect) {
        this.effect = effect;
    }

    @JsonValue
    public String spelling() {
        return Policy.spelling(this);
    }

    String effect() {
        return effect;
    }

    boolean drops() {
        return this == DROPPED_OVER_LIMIT || this == DROPPED_UNSUPPORTED;
    }
}
