package io.waymark.redirect.visit;

/** What a request got. These are the only tags of the request metrics, so no visitor can add a series. */
enum Answer {
    REDIRECT,
    PREVIEW,
    NOTICE,
    WARNING,
    PAUSED,
    NOT_OPEN,
    /** The form of a link with a password or a click limit. */
    FORM,
    GONE,
    NOT_FOUND,
    LIMITED,
    HELD,
    UNAVAILABLE,
    MALFORMED,
    /** The home page, a domain's files, the icon and a CORS preflight. */
    FIXED
}
