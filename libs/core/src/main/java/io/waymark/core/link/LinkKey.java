package io.waymark.core.link;

/** The key of the table, of every cache and of a shard. Case twins share one. */
public record LinkKey(String domain, String folded) {}
