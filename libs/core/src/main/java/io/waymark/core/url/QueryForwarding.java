package io.waymark.core.url;

import org.jspecify.annotations.Nullable;

/** Passes a visitor's query on to the destination. */
public final class QueryForwarding {
    private QueryForwarding() {}

    /**
     * Whether a destination has a path that a query may follow, as web addresses and most apps' links do. After
     * {@code tel:}, {@code sms:} or {@code mailto:} it would change the number or the message.
     */
    public static boolean appliesTo(String url) {
        return url.startsWith("/", url.indexOf(':') + 1)
                && !url.startsWith("tel:")
                && !url.startsWith("sms:")
                && !url.startsWith("mailto:");
    }

    /**
     * Appends the query as received, after the destination's own and before its fragment. Only what can't stand in
     * a header or a query is escaped.
     *
     * @param rawQuery the request's query without its {@code ?}, one character for each byte on the wire
     */
    public static String append(String url, @Nullable String rawQuery) {
        if (rawQuery == null || rawQuery.isEmpty()) {
            return url;
        }
        int hash = url.indexOf('#');
        int end = hash < 0 ? url.length() : hash;
        int mark = url.indexOf('?');
        StringBuilder out = new StringBuilder(url.length() + rawQuery.length() + 1).append(url, 0, end);
        if (mark < 0 || mark > end) {
            out.append('?');
        } else if (mark < end - 1 && url.charAt(end - 1) != '&') {
            out.append('&');
        }
        rawQuery.codePoints().forEach(c -> appendReceived(out, c));
        return out.append(url, end, url.length()).toString();
    }

    private static void appendReceived(StringBuilder out, int c) {
        if (c == ' ' || c == '#' || (c >= 0x80 && c <= 0xFF)) {
            PercentEncoding.appendByte(out, (byte) c);
        } else {
            PercentEncoding.CONTROLS.append(out, c);
        }
    }
}
