package io.waymark.core.link;

import java.util.regex.Pattern;

/** A link as people name it, with or without its domain. */
public final class PastedLink {
    private static final Pattern WITH_HOST = Pattern.compile("(?s)([^/]*[.:][^/]*|localhost)/.*");

    private PastedLink() {}

    /** A first segment with no dot or colon is a code's, as in docs/setup. */
    public static boolean hasHost(String text) {
        return WITH_HOST.matcher(text).matches();
    }
}
