package io.waymark.mapping;

/** Where the create and redirect services meet in Redis. */
public record RedisNames(String prefix) {
    /** Holds the cached rows of a key. The create service deletes it before it publishes a change. */
    public String entry(LinkKey key) {
        return prefix + ":l:" + key.domain() + "/" + key.folded();
    }

    /** The channel of {@link Invalidation} messages. */
    public String changes() {
        return prefix + ":changes";
    }
}
