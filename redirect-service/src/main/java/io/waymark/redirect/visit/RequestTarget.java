package io.waymark.redirect.visit;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import java.util.Iterator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The domain and path that a request names, by RFC 9112, section 3.2. A proxy or cache in front must not take it for one
 * domain's while we answer for another's.
 */
final class RequestTarget {
    private static final Pattern AUTHORITY = Pattern.compile("(?i)https?://([^/?]+)");

    private RequestTarget() {}

    /** Null if the request must get a 400. */
    static @Nullable String domain(HttpServerRequest request, Domains domains) {
        String host = null;
        // Vert.x's headers are Netty's, whose iterator copies nothing; getAll() would build a list for each request.
        Iterator<Map.Entry<CharSequence, CharSequence>> headers =
                ((HttpHeaders) request.headers()).iteratorCharSequence();
        while (headers.hasNext()) {
            Map.Entry<CharSequence, CharSequence> header = headers.next();
            if (HttpHeaderNames.HOST.contentEqualsIgnoreCase(header.getKey())) {
                if (host != null) {
                    return null;
                }
                host = header.getValue().toString();
            }
        }
        String domain = host == null && request.version() != HttpVersion.HTTP_1_0 ? null : domains.of(host);
        if (domain == null || request.uri().startsWith("/")) {
            return domain;
        }
        Matcher absolute = AUTHORITY.matcher(request.uri());
        return absolute.lookingAt() ? domains.of(absolute.group(1)) : null;
    }

    /** Still percent-encoded. For a request that has a {@link #domain}. */
    static String pathWithoutSlash(HttpServerRequest request) {
        String target = request.uri();
        int query = target.indexOf('?');
        int end = query < 0 ? target.length() : query;
        int slash = target.startsWith("/") ? 0 : target.indexOf('/', target.indexOf("//") + 2);
        return slash < 0 || slash > end ? "" : target.substring(slash + 1, end);
    }
}
