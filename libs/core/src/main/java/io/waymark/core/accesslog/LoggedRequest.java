package io.waymark.core.accesslog;

import io.waymark.core.click.QrMark;
import io.waymark.core.click.Referrer;
import io.waymark.core.code.ShortCode;
import java.time.Instant;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of an access log. Text that the log doesn't have is empty.
 *
 * @param id the server's id for the request
 * @param path as requested, perhaps with a query
 * @param forwarded whether the server passed the request on to its origin, or may have
 */
public record LoggedRequest(
        Instant at,
        String id,
        String address,
        String method,
        String host,
        String path,
        int status,
        String referrer,
        String userAgent,
        String country,
        boolean forwarded) {
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 307, 308);
    private static final Pattern CODE =
            Pattern.compile("/+([^/?#]+(?:/[^/?#]+){0," + (ShortCode.MOST_SEGMENTS - 1) + "})/*(?:[?#].*)?");

    /** Whether a visitor was sent on, as by a short link. */
    public boolean isRedirect() {
        return REDIRECTS.contains(status) && (method.equals("GET") || method.equals("HEAD"));
    }

    /** The spelling of a code that the path asks for, or null if it can't be a short link's. */
    public @Nullable String code() {
        Matcher segment = CODE.matcher(path);
        return segment.matches() ? LogFields.unescape(segment.group(1)) : null;
    }

    public String referrerHost() {
        return QrMark.isIn(path.substring(path.indexOf('?') + 1)) ? QrMark.REFERRER : Referrer.host(referrer);
    }
}
