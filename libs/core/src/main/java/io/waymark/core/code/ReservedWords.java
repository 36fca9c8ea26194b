package io.waymark.core.code;

import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Codes that nobody may choose, in any letter case: paths that servers and crawlers use, and words that would pass for ours. */
public final class ReservedWords {
    public static final ReservedWords BUILT_IN = new ReservedWords(Set.of(
            "abuse",
            "account",
            "admin",
            "administrator",
            "api",
            "assets",
            "auth",
            "console",
            "dashboard",
            "health",
            "healthz",
            "internal",
            "login",
            "logout",
            "metrics",
            "oauth",
            "password",
            "q",
            "signin",
            "static",
            "waymark",
            "ads.txt",
            "apple-app-site-association",
            "apple-touch-icon.png",
            "apple-touch-icon-precomposed.png",
            "crossdomain.xml",
            "favicon.ico",
            "humans.txt",
            "index.html",
            "robots.txt",
            "security.txt",
            "sitemap.xml",
            "404.html",
            "410.html",
            "_headers",
            "_redirects"));

    private final Set<String> folded;

    private ReservedWords(Set<String> folded) {
        this.folded = folded;
    }

    /** The built-in words and the operator's. */
    public static ReservedWords with(Collection<String> extra) {
        return new ReservedWords(Stream.concat(
                        BUILT_IN.folded.stream(),
                        extra.stream().map(String::strip).map(ShortCode::fold))
                .collect(Collectors.toUnmodifiableSet()));
    }

    public boolean contains(String code) {
        return folded.contains(ShortCode.fold(code));
    }
}
