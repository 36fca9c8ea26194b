package io.waymark.core.url;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A code as one segment of a URL's path. */
public final class PathSegment {
    private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?![0-9a-fA-F]{2})");
    private static final CharMatcher BYTES = CharMatcher.inRange('\0', '\u00FF');

    private PathSegment() {}

    /** Escapes everything but ASCII letters, digits and {@code -._~}. */
    public static String encode(String text) {
        return PercentEncoding.ALL_BUT_UNRESERVED.encode(text);
    }

    /** The same, but for the slashes of a code such as {@code docs/setup}. */
    public static String encodeKeepingSlashes(String code) {
        return encode(code).replace("%2F", "/");
    }

    /**
     * Decodes once. A {@code +} stays a plus sign.
     *
     * @param raw the segment as received, one character for each byte on the wire
     * @return null if an escape is broken or the bytes are not UTF-8
     */
    public static @Nullable String decode(String raw) {
        if (raw.indexOf('%') < 0 && CharMatcher.ascii().matchesAllOf(raw)) {
            return raw;
        }
        if (!BYTES.matchesAllOf(raw) || BROKEN_ESCAPE.matcher(raw).find()) {
            return null;
        }
        byte[] bytes = PercentEncoding.decode(raw.getBytes(ISO_8859_1));
        return Utf8.isWellFormed(bytes) ? new String(bytes, UTF_8) : null;
    }
}
