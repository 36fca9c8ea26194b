package io.waymark.core.url;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.waymark.core.input.Pasted;
import io.waymark.core.input.Texts;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a link leads.
 *
 * @param href what a browser makes of the pasted text: printable ASCII, fit for a {@code Location} header. Only a
 *     URL with no host, such as {@code tel:+1 555 0100}, can hold a space.
 * @param host a web address's host without a final dot; null for {@code mailto:}, {@code tel:} and apps' schemes
 */
public record Destination(String href, @Nullable String host) {
    public static final int MAX_BYTES = 8192;

    private static final Set<String> STANDARD_SCHEMES = Set.of("http", "https", "mailto", "tel", "sms");
    private static final Set<String> FORBIDDEN_SCHEMES = Set.of("javascript", "vbscript", "data", "blob", "file");
    private static final Pattern PORT_THEN_PATH = Pattern.compile("[0-9]+([/\\\\?#].*)?", Pattern.DOTALL);
    private static final CharMatcher ADDRESS_MARKS = CharMatcher.anyOf(".:/。");
    private static final CharMatcher EDGES = Pasted.BLANKS.or(CharMatcher.inRange('\0', ' '));

    /**
     * Reads pasted text as a browser would, and applies the rules for destinations.
     *
     * @param extraSchemes schemes that the operator allows beside the standard ones
     * @param isShortDomain whether a host is one of ours, asked with no port or final dot
     * @throws InvalidInputException naming the field {@code url} and the cause
     */
    public static Destination parse(String raw, Set<String> extraSchemes, Predicate<String> isShortDomain) {
        return read(raw, extraSchemes, isShortDomain, false);
    }

    /** As {@link #parse}, and refuses typos such as {@code https//example.com}, which a stored link may already hold. */
    public static Destination parseNew(String raw, Set<String> extraSchemes, Predicate<String> isShortDomain) {
        return read(raw, extraSchemes, isShortDomain, true);
    }

    private static Destination read(
            String raw, Set<String> extraSchemes, Predicate<String> isShortDomain, boolean refuseTypos) {
        String text = UrlParser.clean(EDGES.trimFrom(raw));
        if (text.isEmpty()) {
            throw UrlParser.invalid("The URL is empty.");
        }
        requireWithinLimit(text);
        String absolute = withScheme(text, extraSchemes);
        WebUrl url = UrlParser.parse(absolute);
        if (!url.userInfo().isEmpty()) {
            throw UrlParser.invalid(
                    "The URL holds a user name or password before its host. Remove the part up to '@'.");
        }
        Destination destination = of(url);
        requireWithinLimit(destination.href);
        if (destination.href.length() == url.scheme().length() + 1) {
            throw UrlParser.invalid("The URL has nothing after '" + url.scheme() + ":'.");
        }
        if (destination.host != null && url.scheme().startsWith("http") && isShortDomain.test(destination.host)) {
            throw UrlParser.invalid("The URL is on the short domain " + destination.host
                    + ", so the link could loop. Use the final destination.");
        }
        if (refuseTypos && destination.host != null) {
            Typos.check(text, destination.host, absolute.length() > text.length());
        }
        return destination;
    }

    /** A destination that {@link #parse} accepted earlier. */
    public static Destination stored(String href) {
        return of(UrlParser.parse(href));
    }

    private static Destination of(WebUrl url) {
        String host = url.host();
        boolean web = UrlParser.isSpecial(url.scheme());
        return new Destination(
                url.href(), web && host != null ? CharMatcher.is('.').trimTrailingFrom(host) : null);
    }

    private static String withScheme(String text, Set<String> extraSchemes) {
        String scheme = UrlParser.schemeOf(text);
        if (scheme == null) {
            return assumeHttps(text);
        }
        if (FORBIDDEN_SCHEMES.contains(scheme)) {
            throw UrlParser.invalid("The scheme '" + scheme + ":' is never allowed as a destination.");
        }
        if (STANDARD_SCHEMES.contains(scheme)
                || extraSchemes.stream().anyMatch(extra -> Ascii.equalsIgnoreCase(extra, scheme))) {
            return text;
        }
        // In example.com:8080/x, what reads as a scheme is a host.
        if (PORT_THEN_PATH.matcher(text.substring(scheme.length() + 1)).matches()) {
            return assumeHttps(text);
        }
        throw UrlParser.invalid("The scheme '" + Texts.truncate(scheme, 40, "...")
                + ":' is not allowed. Use http, https, mailto, tel or sms, or ask the operator to allow it.");
    }

    private static String assumeHttps(String text) {
        if (text.startsWith("//")) {
            return "https:" + text;
        }
        if ("/\\.?#".indexOf(text.charAt(0)) >= 0) {
            throw UrlParser.invalid("The URL is relative. Give the whole address, with its host name.");
        }
        if (ADDRESS_MARKS.matchesNoneOf(text)) {
            throw UrlParser.invalid("The text is not a URL. For a host name with no dot, start with https://.");
        }
        return "https://" + text;
    }

    private static void requireWithinLimit(String url) {
        if (url.length() > MAX_BYTES) {
            throw UrlParser.invalid("The URL is too long: the limit is 8,192 bytes, counted after percent-encoding.");
        }
    }
}
