package io.waymark.abuse.feed;

import io.waymark.core.blocklist.Blocklist;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** A feed is read or refused as a {@link FeedFault}, whatever a server sends. */
public final class FeedFuzz {
    private FeedFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        for (FeedFormat format : FeedFormat.values()) {
            try {
                new FeedParser(format, Blocklist.builder(1)).parse(new ByteArrayInputStream(input));
            } catch (FeedFault refused) {
                // As documented.
            }
        }
    }
}
