package io.waymark.core.url;

import com.google.common.base.CharMatcher;
import io.waymark.core.input.Input;
import java.util.regex.Pattern;

/** Refuses text that a browser can read as a URL but that nobody meant as one, since its link would be dead. */
final class Typos {
    private static final Pattern SCHEME_AS_HOST = Pattern.compile("https?[;,]?");
    private static final Pattern SLASHES_AFTER_SCHEME = Pattern.compile("(?i)h?t+ps?[.;,]?//");
    private static final Pattern NAME_AND_PORT = Pattern.compile("[^/\\\\?#:]+:[0-9]");
    private static final CharMatcher LABEL = CharMatcher.anyOf("abcdefghijklmnopqrstuvwxyz0123456789-");

    private Typos() {}

    /** {@code text} is what was typed, and {@code host} what it was read to have. */
    static void check(String text, String host, boolean schemeAssumed) {
        if (schemeAssumed && SLASHES_AFTER_SCHEME.matcher(text).lookingAt()) {
            throw UrlParser.invalid("The URL starts with '" + text.substring(0, text.indexOf("//") + 2)
                    + "', which lacks the colon. Start it with https:// or http://.");
        }
        if (SCHEME_AS_HOST.matcher(host).matches()) {
            throw UrlParser.invalid(
                    "The URL has '" + host + "' where its host name should be. Write https:// once, then the host.");
        }
        if (schemeAssumed && !text.startsWith("//") && !isPlausibleHost(text, host)) {
            throw UrlParser.invalid(
                    Input.quote(text) + " is not a URL: it doesn't start with a host name such as example.com."
                            + " For a host name with no dot, start with https://.");
        }
    }

    private static boolean isPlausibleHost(String text, String host) {
        if (DomainName.isAddress(host)) {
            // A browser reads 12/25 and 1.5 as IP addresses too.
            return host.startsWith("[") || text.startsWith(host);
        }
        int dot = host.lastIndexOf('.');
        if (dot < 0) {
            return host.equals("localhost") || NAME_AND_PORT.matcher(text).lookingAt();
        }
        String topLevel = host.substring(dot + 1);
        return topLevel.length() > 1 && LABEL.matchesAllOf(topLevel);
    }
}
