package io.waymark.mapping;

import io.waymark.core.link.LinkKey;

/** Where the create and redirect services meet in Redis. */
public record RedisNames(String prefix) {
    /** Holds the cached rows of a key. The create service deletes it before it publishes a change. */
    public String entry(LinkKey key) {
        return prefix + ":l:" + key.domain() + "/" + key.folded();
    }

    /** Holds the redirect replicas' copy of the blocklist. The braces keep names that start so in one cluster slot. */
    public String blocklist() {
        return prefix + ":{blocklist}";
    }

    /** The channel of {@link Invalidation} messages. */
    public String changes() {
        return prefix + ":changes";
    }
}
