package io.waymark.core.click;

import org.jspecify.annotations.Nullable;

/** The query that a QR code adds to a short link, so that its scans can be told from other clicks. */
public final class QrMark {
    public static final String QUERY = "wm=qr";

    /** What stats give as a scan's referrer. */
    public static final String REFERRER = "qr-code";

    private QrMark() {}

    public static boolean isIn(@Nullable String query) {
        return query != null
                && query.startsWith(QUERY)
                && (query.length() == QUERY.length() || query.charAt(QUERY.length()) == '&');
    }

    /** The query that is passed on to a destination. */
    public static @Nullable String removeFrom(@Nullable String query) {
        return query != null && isIn(query) ? query.substring(Math.min(query.length(), QUERY.length() + 1)) : query;
    }
}
