package io.waymark.abuse.feed;

/** Why a feed's new version isn't used. The message is shown and logged, so it never holds the feed's source. */
final class FeedFault extends Exception {
    private static final long serialVersionUID = 1L;

    FeedFault(String message) {
        super(message, null, false, false);
    }
}
