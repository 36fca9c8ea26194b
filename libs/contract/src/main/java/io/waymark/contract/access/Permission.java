package io.waymark.contract.access;

/** What a route asks of its caller. */
public enum Permission {
    /** Nothing. Credentials that are sent must still be good. */
    ANYONE("no credentials"),
    READ("the read scope"),
    CREATE("an editor, or a key with the create scope"),
    MANAGE("an editor, or a key with the manage scope"),
    /** Keys and domains. No key has it, so a leaked key can't make another. */
    ADMINISTER("an editor who is logged in; an API key won't do"),
    /** Moving links out of the workspace. */
    OWN("an owner of the workspace"),
    /** Every workspace's audit record. */
    AUDIT("the operator role, or a key with the audit scope"),
    MODERATE("the moderator role"),
    OPERATE("the operator role"),
    /** Another Waymark service. */
    INTERNAL("the internal token");

    private final String holder;

    Permission(String holder) {
        this.holder = holder;
    }

    public String holder() {
        return holder;
    }
}
