package io.waymark.redirect.lookup;

import io.vertx.core.Future;
import io.waymark.core.link.LinkKey;

/** A place that can be asked for a key's rows. It belongs to one event loop. */
interface LinkSource {
    /** Fails within the source's deadline if it can't answer. */
    Future<CacheEntry> read(LinkKey key);

    /** False while it is known to be down; a read would fail at once. */
    boolean isUp();

    /** Offers rows that a later source gave. Only a cache keeps them. */
    default void offer(LinkKey key, CacheEntry rows) {}

    /** Drops what a cache holds for the key. */
    default void forget(LinkKey key) {}
}
