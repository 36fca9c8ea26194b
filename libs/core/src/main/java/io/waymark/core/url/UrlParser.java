package io.waymark.core.url;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.waymark.core.input.InvalidInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The URL Standard's parser for input with no base. Without a base its state machine comes down to cutting the
 * text at delimiters: fragment, query, scheme, authority, path.
 */
final class UrlParser {
    private static final Map<String, Integer> SPECIAL_PORTS =
            Map.of("http", 80, "https", 443, "ws", 80, "wss", 443, "ftp", 21);
    private static final CharMatcher IGNORED = CharMatcher.anyOf("\t\n\r");
    private static final int MAX_PORT = 65_535;

    private UrlParser() {}

    /** Drops what browsers drop from pasted text: blanks around it, and tabs and line breaks within. */
    static String clean(String input) {
        return IGNORED.removeFrom(input.trim());
    }

    static boolean isSpecial(String scheme) {
        return SPECIAL_PORTS.containsKey(scheme);
    }

    /** The lower-case scheme that the text starts with, if any. */
    static @Nullable String schemeOf(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == ':' && i > 0) {
                return Ascii.toLowerCase(text.substring(0, i));
            }
            boolean letter = Ascii.isLowerCase(c) || Ascii.isUpperCase(c);
            boolean allowedLater = (c >= '0' && c <= '9') || c == '+' || c == '-' || c == '.';
            if (!letter && !(i > 0 && allowedLater)) {
                return null;
            }
        }
        return null;
    }

    static WebUrl parse(String cleaned) {
        String scheme = schemeOf(cleaned);
        if (scheme == null) {
            throw invalid("The URL must start with a scheme, such as https://.");
        }
        if (scheme.equals("file")) {
            throw invalid("A file: URL names a file on one computer.");
        }
        boolean special = isSpecial(scheme);
        String rest = cleaned.substring(scheme.length() + 1);
        String fragment = null;
        int hash = rest.indexOf('#');
        if (hash >= 0) {
            fragment = PercentEncoding.FRAGMENT.encode(rest.substring(hash + 1));
            rest = rest.substring(0, hash);
        }
        String query = null;
        int mark = rest.indexOf('?');
        if (mark >= 0) {
            query = (special ? PercentEncoding.SPECIAL_QUERY : PercentEncoding.QUERY).encode(rest.substring(mark + 1));
            rest = rest.substring(0, mark);
        }
        if (special) {
            return withAuthority(scheme, CharMatcher.is('/').trimLeadingFrom(rest.replace('\\', '/')), query, fragment);
        }
        if (rest.startsWith("//")) {
            return withAuthority(scheme, rest.substring(2), query, fragment);
        }
        return new WebUrl(scheme, "", null, -1, rest.startsWith("/") ? path(rest) : opaquePath(rest), query, fragment);
    }

    private static WebUrl withAuthority(String scheme, String text, @Nullable String query, @Nullable String fragment) {
        boolean special = isSpecial(scheme);
        int slash = text.indexOf('/');
        String authority = slash < 0 ? text : text.substring(0, slash);
        int at = authority.lastIndexOf('@');
        String hostAndPort = authority.substring(at + 1);
        int colon = hostAndPort.indexOf(':', hostAndPort.startsWith("[") ? Math.max(hostAndPort.indexOf(']'), 0) : 0);
        String name = colon < 0 ? hostAndPort : hostAndPort.substring(0, colon);
        if (name.isEmpty() && (special || !authority.isEmpty())) {
            throw invalid("The URL has no host name.");
        }
        String host = special ? Hosts.parse(name) : Hosts.parseOpaque(name);
        if (host == null) {
            throw invalid("The URL's host is not a valid name or IP address.");
        }
        int port = colon < 0 ? -1 : port(hostAndPort.substring(colon + 1));
        String emptyPath = special ? "/" : "";
        return new WebUrl(
                scheme,
                at < 0 ? "" : userInfo(authority.substring(0, at)),
                host,
                port == SPECIAL_PORTS.getOrDefault(scheme, -1) ? -1 : port,
                slash < 0 ? emptyPath : path(text.substring(slash)),
                query,
                fragment);
    }

    private static String userInfo(String text) {
        String[] parts = text.split(":", 2);
        String name = PercentEncoding.USERINFO.encode(parts[0]);
        return parts.length == 1 || parts[1].isEmpty() ? name : name + ":" + PercentEncoding.USERINFO.encode(parts[1]);
    }

    private static int port(String digits) {
        int port = 0;
        for (int i = 0; i < digits.length(); i++) {
            char c = digits.charAt(i);
            port = port * 10 + (c - '0');
            if (c < '0' || c > '9' || port > MAX_PORT) {
                throw invalid("The URL's port must be a number from 0 to 65535.");
            }
        }
        return digits.isEmpty() ? -1 : port;
    }

    private static String path(String text) {
        String encoded = PercentEncoding.PATH.encode(text);
        if (!encoded.contains("/.") && !encoded.contains("/%2")) {
            return encoded;
        }
        String[] segments = encoded.substring(1).split("/", -1);
        Deque<String> kept = new ArrayDeque<>();
        for (int i = 0; i < segments.length; i++) {
            String dots = Ascii.toLowerCase(segments[i]).replace("%2e", ".");
            if (dots.equals("..")) {
                kept.pollLast();
            }
            if (!dots.equals(".") && !dots.equals("..")) {
                kept.add(segments[i]);
            } else if (i == segments.length - 1) {
                kept.add("");
            }
        }
        return "/" + String.join("/", kept);
    }

    private static String opaquePath(String text) {
        String encoded = PercentEncoding.CONTROLS.encode(text);
        return encoded.endsWith(" ") ? encoded.substring(0, encoded.length() - 1) + "%20" : encoded;
    }

    static InvalidInputException invalid(String detail) {
        return new InvalidInputException("url", detail);
    }
}
