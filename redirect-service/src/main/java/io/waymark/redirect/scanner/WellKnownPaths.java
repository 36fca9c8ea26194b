package io.waymark.redirect.scanner;

import java.util.regex.Pattern;

/** The files that browsers, phones and crawlers ask any site for, unprompted. */
public final class WellKnownPaths {
    private static final Pattern NAMES = Pattern.compile(String.join(
            "|",
            "(apple-touch-icon|favicon|android-chrome|mstile)(-\\d{2,3}x\\d{2,3})?(-precomposed)?\\.(png|svg|gif|ico)",
            "(manifest|site)\\.(json|webmanifest)",
            "(browserconfig|crossdomain|opensearch|sitemap|sitemap_index)\\.xml",
            "(ads|app-ads|humans|llms|security)\\.txt",
            "(sw|service-worker)\\.js",
            "apple-app-site-association",
            "index\\.html"));

    private WellKnownPaths() {}

    /** {@code name} is the path without its first slash. What is below {@code .well-known/} is never taken for a code. */
    public static boolean contains(String name) {
        return NAMES.matcher(name).matches();
    }
}
