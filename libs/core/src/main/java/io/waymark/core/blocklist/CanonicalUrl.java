package io.waymark.core.blocklist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.net.InetAddresses;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.Hosts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A URL in Safe Browsing's canonical form, in which all spellings of one page are equal.
 *
 * @param query null if the URL has no {@code ?}
 */
public record CanonicalUrl(
        String scheme, String host, String path, @Nullable String query) {
    private static final int MAX_SUFFIX_LABELS = 5;

    static final int MAX_PATH_PREFIXES = 4;
    private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):[/\\\\]{2,}");
    private static final Pattern MAPPED_IPV4 = Pattern.compile("\\[::ffff:[0-9a-f]+:[0-9a-f]+]");
    private static final CharMatcher IGNORED = CharMatcher.anyOf("\t\n\r");
    private static final CharMatcher END_OF_AUTHORITY = CharMatcher.anyOf("/\\");
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    /** Accepts any text; {@code http} is assumed where it names no scheme. */
    public static CanonicalUrl of(String url) {
        return of(url.getBytes(UTF_8));
    }

    /** Escapes need not be UTF-8, so the work is done on bytes, one to a character. */
    static CanonicalUrl of(byte[] url) {
        String rest = before(IGNORED.removeFrom(new String(url, ISO_8859_1).trim()), '#');
        Matcher named = SCHEME.matcher(rest);
        String scheme = "http";
        if (named.lookingAt()) {
            scheme = Ascii.toLowerCase(named.group(1));
            rest = rest.substring(named.end());
        }
        // Cut first and unescape after, as a browser does, or an escaped delimiter could move the host.
        int mark = rest.indexOf('?');
        String query = mark < 0 ? null : escape(unescape(rest.substring(mark + 1)));
        rest = before(rest, '?');
        int slash = END_OF_AUTHORITY.indexIn(rest);
        return slash < 0
                ? new CanonicalUrl(scheme, canonicalHost(rest), "/", query)
                : new CanonicalUrl(
                        scheme, canonicalHost(rest.substring(0, slash)), canonicalPath(rest.substring(slash)), query);
    }

    /** The entry that lists exactly this URL. */
    public String expression() {
        return host + pathAndQuery();
    }

    /** Every entry that would list this URL. */
    public List<String> expressions() {
        List<String> paths = paths();
        return hosts().stream()
                .flatMap(suffix -> paths.stream().map(suffix::concat))
                .toList();
    }

    @Override
    public String toString() {
        return scheme + "://" + expression();
    }

    String pathAndQuery() {
        return query == null ? path : path + "?" + query;
    }

    /** The host, and its suffixes of two to five labels. */
    List<String> hosts() {
        List<String> hosts = new ArrayList<>(List.of(host));
        if (!DomainName.isAddress(host)) {
            int dot = host.lastIndexOf('.');
            for (int labels = 2; labels <= MAX_SUFFIX_LABELS && (dot = host.lastIndexOf('.', dot - 1)) > 0; labels++) {
                hosts.add(host.substring(dot + 1));
            }
        }
        return hosts;
    }

    /** The path with and without its query, and its first four folders counting the root. */
    List<String> paths() {
        List<String> paths = new ArrayList<>(List.of(pathAndQuery()));
        if (query != null) {
            paths.add(path);
        }
        int slash = 0;
        for (int count = 0; count < MAX_PATH_PREFIXES && slash >= 0 && slash < path.length() - 1; count++) {
            paths.add(path.substring(0, slash + 1));
            slash = path.indexOf('/', slash + 1);
        }
        return paths;
    }

    private static String canonicalHost(String authority) {
        String name = authority.substring(authority.lastIndexOf('@') + 1);
        name = singleDots(unescape(name.startsWith("[") ? before(name, ']') + "]" : before(name, ':')));
        String parsed = Hosts.parse(new String(name.getBytes(ISO_8859_1), UTF_8));
        if (parsed == null) {
            return escape(Ascii.toLowerCase(name));
        }
        boolean mapped = parsed.startsWith("[") && MAPPED_IPV4.matcher(parsed).matches();
        return mapped ? InetAddresses.forUriString(parsed).getHostAddress() : singleDots(parsed);
    }

    private static String canonicalPath(String text) {
        String[] segments = unescape(text).replace('\\', '/').split("/", -1);
        Deque<String> kept = new ArrayDeque<>();
        boolean folder = true;
        for (String segment : segments) {
            folder = segment.isEmpty() || segment.equals(".") || segment.equals("..");
            if (segment.equals("..")) {
                kept.pollLast();
            } else if (!folder) {
                kept.add(segment);
            }
        }
        return escape("/" + String.join("/", kept) + (folder && !kept.isEmpty() ? "/" : ""));
    }

    /** Until no escape is left, in one pass: a decoded byte may complete an escape with what came before it. */
    private static String unescape(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        char[] out = new char[text.length()];
        int size = 0;
        for (int i = 0; i < text.length(); i++) {
            out[size++] = text.charAt(i);
            while (size >= 3
                    && out[size - 3] == '%'
                    && HexFormat.isHexDigit(out[size - 2])
                    && HexFormat.isHexDigit(out[size - 1])) {
                out[size - 3] =
                        (char) (HexFormat.fromHexDigit(out[size - 2]) << 4 | HexFormat.fromHexDigit(out[size - 1]));
                size -= 2;
            }
        }
        return new String(out, 0, size);
    }

    private static String escape(String bytes) {
        StringBuilder out = new StringBuilder(bytes.length());
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            if (c <= ' ' || c >= 0x7F || c == '#' || c == '%') {
                HEX.toHexDigits(out.append('%'), (byte) c);
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    private static String singleDots(String host) {
        return CharMatcher.is('.').trimAndCollapseFrom(host, '.');
    }

    private static String before(String text, char delimiter) {
        int at = text.indexOf(delimiter);
        return at < 0 ? text : text.substring(0, at);
    }
}
