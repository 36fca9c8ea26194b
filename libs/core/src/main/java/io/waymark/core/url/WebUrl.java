package io.waymark.core.url;

import org.jspecify.annotations.Nullable;

/**
 * An absolute URL as the WHATWG URL Standard reads it. Every part is already percent-encoded.
 *
 * @param userInfo {@code name} or {@code name:password}; empty if there is none
 * @param host null where the URL has no {@code //} part, as in {@code mailto:}
 * @param port -1 if absent or the scheme's default
 */
public record WebUrl(
        String scheme,
        String userInfo,
        @Nullable String host,
        int port,
        String path,
        @Nullable String query,
        @Nullable String fragment) {

    /**
     * Parses a URL that names its scheme. {@code file:} URLs are not read.
     *
     * @throws InvalidInputException if a browser would refuse it
     */
    public static WebUrl parse(String input) {
        return UrlParser.parse(UrlParser.clean(input));
    }

    public String href() {
        StringBuilder out = new StringBuilder(96).append(scheme).append(':');
        if (host != null) {
            out.append("//");
            if (!userInfo.isEmpty()) {
                out.append(userInfo).append('@');
            }
            out.append(host);
            if (port >= 0) {
                out.append(':').append(port);
            }
        } else if (path.startsWith("//")) {
            // Without this the path would read back as a host.
            out.append("/.");
        }
        out.append(path);
        if (query != null) {
            out.append('?').append(query);
        }
        if (fragment != null) {
            out.append('#').append(fragment);
        }
        return out.toString();
    }
}
