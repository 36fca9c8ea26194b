package io.waymark.contract.access;

/** What a person may do beyond their workspaces. */
public enum Role {
    OPERATOR,
    MODERATOR,
    /** May create links under the {@code internal} policy. */
    CREATOR,
    /** Exempt from rate limits. */
    UNLIMITED
}
