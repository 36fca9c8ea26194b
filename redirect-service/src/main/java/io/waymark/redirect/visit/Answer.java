package io.waymark.redirect.visit;

/** What a request got. These are the only tags of the request metrics, so no visitor can add a series. */
enum Answer {
    REDIRECT,
    PREVIEW,
    NOTICE,
    WARNING,
    GONE,
    NOT_FOUND,
    LIMITED,
    HELD,
    UNAVAILABLE,
    MALFORMED,
    /** The home page, {@code robots.txt}, the icon and a CORS preflight. */
    FIXED
}
