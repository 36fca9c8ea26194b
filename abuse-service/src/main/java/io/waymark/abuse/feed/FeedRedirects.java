package io.waymark.abuse.feed;

import java.net.MalformedURLException;
import java.net.URL;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of a feed server's redirects are followed. No message quotes a URL, which may hold a key. */
final class FeedRedirects {
    private static final Set<Integer> STATUSES = Set.of(301, 302, 303, 307, 308);
    private static final int MOST = 10;

    private FeedRedirects() {}

    static boolean isRedirect(int status) {
        return STATUSES.contains(status);
    }

    /** The next URL to fetch, after {@code followed} earlier redirects. */
    static URL next(URL from, @Nullable String location, int followed) throws FeedFault {
        if (followed >= MOST) {
            throw new FeedFault("The server redirects more than " + MOST + " times.");
        }
        URL to = resolve(from, location);
        if (to == null || !to.getProtocol().matches("https?")) {
            throw new FeedFault("The server redirects to something that is not an http or https URL.");
        }
        if (from.getProtocol().equals("https") && to.getProtocol().equals("http")) {
            throw new FeedFault("The server redirects from https to http, which is not followed.");
        }
        return to;
    }

    private static @Nullable URL resolve(URL from, @Nullable String location) {
        try {
            return location == null ? null : new URL(from, location);
        } catch (MalformedURLException unreadable) {
            return null;
        }
    }
}
