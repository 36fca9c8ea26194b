package io.waymark.abuse.reputation;

import org.jspecify.annotations.Nullable;

/**
 * What a source said about a domain: nothing, something against it, or no usable answer.
 *
 * @param listing what it holds against the domain
 */
record Finding(@Nullable String listing, @Nullable String fault) {
    static final Finding CLEAN = new Finding(null, null);

    static Finding listed(String listing) {
        return new Finding(listing, null);
    }

    static Finding failed(String fault) {
        return new Finding(null, fault);
    }
}
