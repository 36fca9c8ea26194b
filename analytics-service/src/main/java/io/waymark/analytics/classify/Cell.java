package io.waymark.analytics.classify;

import io.waymark.core.agent.Kind;

/** All that the rollups tell apart about a click. */
public record Cell(Kind kind, String country, String city, String device, String browser, String os, String referrer) {
    public static final String UNKNOWN = "unknown";

    public boolean isPerson() {
        return kind == Kind.PERSON;
    }
}
