package io.waymark.abuse.feed;

import org.jspecify.annotations.Nullable;

/** Why a feed's new version isn't used. The message is shown and logged, so it never holds the feed's source. */
final class FeedFault extends Exception {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final @Nullable String retryAfter;

    FeedFault(String message) {
        this(message, 0, null);
    }

    private FeedFault(String message, int status, @Nullable String retryAfter) {
        super(message, null, false, false);
        this.status = status;
        this.retryAfter = retryAfter;
    }

    static FeedFault ofStatus(int status, @Nullable String retryAfter) {
        return new FeedFault("The server answered with status " + status + ".", status, retryAfter);
    }

    /** The HTTP status that is the fault, or 0. */
    int status() {
        return status;
    }

    @Nullable
    String retryAfter() {
        return retryAfter;
    }
}
