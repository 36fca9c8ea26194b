package io.waymark.create.destination;

/** What becomes of a destination at another shortener, where the installation refuses those. */
public enum Shorteners {
    REFUSED,
    /** The refusal says how to let it in. */
    REFUSED_IN_IMPORT,
    ALLOWED
}
