package io.waymark.analytics.classify;

import io.waymark.core.agent.Kind;

/**
 * All that the rollups tell apart about a click.
 *
 * @param route empty for the link's own destination
 */
public record Cell(
        Kind kind,
        String country,
        String city,
        String device,
        String browser,
        String os,
        String referrer,
        String route) {
    public static final String UNKNOWN = "unknown";

    /** The route of a visit from another shortener's log. No rule's name can hold a tab. */
    public static final String IMPORTED = "\timported";

    public Cell withRoute(String other) {
        return other.equals(route) ? this : new Cell(kind, country, city, device, browser, os, referrer, other);
    }

    public boolean isPerson() {
        return kind == Kind.PERSON;
    }
}
