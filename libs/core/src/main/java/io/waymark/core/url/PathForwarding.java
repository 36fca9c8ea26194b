package io.waymark.core.url;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import java.util.regex.Pattern;

/** Passes the rest of a visitor's path on to the destination, never out of its host or its folder. */
public final class PathForwarding {
    private static final CharMatcher KEPT = CharMatcher.inRange('!', '~')
            .and(CharMatcher.noneOf("\"#<>?\\^`{|}"))
            .precomputed();

    /** Two dots as a whole segment, as any server might read one: between either slash, and before blanks or parameters. */
    private static final Pattern CLIMBS =
            Pattern.compile("(?:^|[/\\\\])[\\x00- ]*\\.[\\x00- ]*\\.[\\x00- .]*(?:$|[/\\\\;?#\\x00])");

    /** A destination may sit behind proxies that each decode once. */
    private static final int MOST_DECODINGS = 3;

    private PathForwarding() {}

    public static boolean appliesTo(String url) {
        return url.startsWith("https://") || url.startsWith("http://");
    }

    /** {@code rest} is as received, one character for each byte on the wire. */
    public static boolean staysInside(String rest) {
        String text = rest;
        for (int round = 0; round <= MOST_DECODINGS; round++) {
            if (CLIMBS.matcher(text).find()) {
                return false;
            }
            String decoded = new String(PercentEncoding.decode(text.getBytes(ISO_8859_1)), ISO_8859_1);
            if (decoded.equals(text)) {
                return true;
            }
            text = decoded;
        }
        return false;
    }

    /** Puts a rest that {@link #staysInside} after the destination's path, and before its query. */
    public static String append(String url, String rest) {
        if (rest.isEmpty() || !appliesTo(url)) {
            return url;
        }
        int found = CharMatcher.anyOf("?#").indexIn(url);
        int end = found < 0 ? url.length() : found;
        StringBuilder out = new StringBuilder(url.length() + rest.length() + 1).append(url, 0, end);
        if (url.charAt(end - 1) != '/') {
            out.append('/');
        }
        // Some servers would redirect a path that starts with two slashes to the host that follows them.
        CharMatcher.anyOf("/\\").trimLeadingFrom(rest).chars().forEach(c -> {
            if (KEPT.matches((char) c)) {
                out.append((char) c);
            } else {
                PercentEncoding.appendByte(out, (byte) c);
            }
        });
        return out.append(url, end, url.length()).toString();
    }
}
