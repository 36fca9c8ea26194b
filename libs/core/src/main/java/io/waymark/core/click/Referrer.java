package io.waymark.core.click;

import com.google.common.base.Ascii;
import org.jspecify.annotations.Nullable;

/** The rest of a referrer can be as personal as a destination, so only its host is ever kept. */
public final class Referrer {
    private static final int LONGEST_HOST = 253;

    private Referrer() {}

    /** In lower case, or empty if the text names no host. It runs for every click, where a pattern cost too much. */
    public static String host(@Nullable String url) {
        if (url == null) {
            return "";
        }
        int slashes = endOfPart(url, 0);
        if (slashes < 2 || !url.startsWith("://", slashes - 1)) {
            return "";
        }
        int end = endOfPart(url, slashes + 2);
        int start = Math.max(slashes + 2, url.lastIndexOf('@', end - 1) + 1);
        int port = url.indexOf(':', start);
        end = port < 0 ? end : Math.min(end, port);
        return end - start > LONGEST_HOST ? "" : Ascii.toLowerCase(url.substring(start, end));
    }

    private static int endOfPart(String url, int from) {
        int end = from;
        while (end < url.length() && url.charAt(end) != '/' && url.charAt(end) != '?' && url.charAt(end) != '#') {
            end++;
        }
        return end;
    }
}
