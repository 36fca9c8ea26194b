package io.waymark.create.link.publishing.cdn;

import org.jspecify.annotations.Nullable;

/** What a target answered to one call. */
record PurgeReply(int status, String body, @Nullable String retryAfter) {
    /** Whether the same call would be refused again: the token, zone or endpoint is wrong. No redirect is followed. */
    boolean isPermanentRefusal() {
        return status >= 300 && status < 500 && status != 408 && status != 425 && status != 429;
    }
}
