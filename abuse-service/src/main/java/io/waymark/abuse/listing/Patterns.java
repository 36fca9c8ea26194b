package io.waymark.abuse.listing;

import io.waymark.core.blocklist.CanonicalUrl;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what a moderator or a feed wants listed: a host, or a host and path. */
public final class Patterns {
    private static final Pattern HOST = Pattern.compile("[a-z0-9_-]++(?:\\.[a-z0-9_-]++)++|\\[[0-9a-f:]++]");
    private static final Pattern APP_ROUTE = Pattern.compile("#[/!]");

    private Patterns() {}

    /** Throws {@link InvalidInputException} for text that names no site, or far more than was meant. */
    public static CanonicalUrl parse(String text) {
        CanonicalUrl url = CanonicalUrl.of(text.startsWith("*.") ? text.substring(2) : text);
        boolean address = text.contains("@") && !text.contains("/");
        if (address || !HOST.matcher(url.host()).matches()) {
            throw invalid("Give a host such as evil.example, or a host and path such as example.com/users/mallory/.");
        }
        if (url.path().equals("/") && url.query() == null) {
            if (APP_ROUTE.matcher(text).find()) {
                throw invalid("What follows '#' is never matched, so this would cover all of " + url.host()
                        + ". Give the host alone if you mean that.");
            }
            if (DomainName.isRegistrySuffix(url.host())) {
                throw invalid(url.host() + " is a public suffix: it would cover every site registered under it.");
            }
        }
        return url;
    }

    /** A person who lists {@code example.com/phish} means what is below it too, which a feed's single URL doesn't. */
    static Stream<String> entriesOf(String pattern) {
        return pattern.endsWith("/") || pattern.contains("?") ? Stream.of(pattern) : Stream.of(pattern, pattern + "/");
    }

    private static InvalidInputException invalid(String detail) {
        return new InvalidInputException("pattern", detail);
    }
}
