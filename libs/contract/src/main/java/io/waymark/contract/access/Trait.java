package io.waymark.contract.access;

/** What the identity provider vouches for. A key inherits those of its maker. */
public enum Trait {
    VERIFIED_EMAIL,
    /** May create links under the {@code internal} policy. */
    INTERNAL_CREATOR,
    /** Exempt from rate limits. */
    UNLIMITED
}
