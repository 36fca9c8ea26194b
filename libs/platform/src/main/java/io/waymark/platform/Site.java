package io.waymark.platform;

import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.PathSegment;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.Locale;

/** This installation's names. Short URLs are built from settings, never from a request's {@code Host}. */
@Singleton
public final class Site {
    private final SiteSettings settings;
    private final String defaultDomain;
    private final String portSuffix;
    private final boolean consoleMayShareDomain;

    Site(SiteSettings settings, Plan plan) {
        this.settings = settings;
        this.defaultDomain = DomainName.normalize(host("WAYMARK_SHORT_URL", settings.shortUrl()));
        this.portSuffix = settings.shortUrl().getPort() < 0
                ? ""
                : ":" + settings.shortUrl().getPort();
        this.consoleMayShareDomain =
                settings.allowConsoleOnShortDomain() && plan.policy().creators() == Policy.Creators.INTERNAL;
        if (clashesWithConsole(defaultDomain)) {
            throw new InvalidInputException(
                    "WAYMARK_CONSOLE_URL",
                    "The console is on the same registrable domain as the short links, so a block of one would take"
                            + " down the other. Give it a domain of its own or, with WAYMARK_POLICY_CREATORS=internal,"
                            + " set WAYMARK_ALLOW_CONSOLE_ON_SHORT_DOMAIN=true.");
        }
    }

    public String defaultDomain() {
        return defaultDomain;
    }

    /** With no final slash. */
    public String consoleUrl() {
        return settings.consoleUrl().getScheme() + "://" + settings.consoleUrl().getRawAuthority();
    }

    /** Every short domain is served by the default one's scheme and port. */
    public String shortUrl(String domain, String code) {
        return settings.shortUrl().getScheme() + "://" + domain + portSuffix + "/"
                + PathSegment.encodeKeepingSlashes(code);
    }

    /** Whether a short domain of this name must be refused for sharing the console's registrable domain. */
    public boolean clashesWithConsole(String domain) {
        String console = host("WAYMARK_CONSOLE_URL", settings.consoleUrl());
        return !consoleMayShareDomain && DomainName.registrable(console).equals(DomainName.registrable(domain));
    }

    public String clicksTopic() {
        return settings.kafkaPrefix() + ".clicks";
    }

    public String linksTopic() {
        return settings.kafkaPrefix() + ".links";
    }

    private static String host(String setting, URI url) {
        boolean web = "http".equals(url.getScheme()) || "https".equals(url.getScheme());
        if (!web || url.getHost() == null || url.getRawPath().length() > 1) {
            throw new InvalidInputException(
                    setting,
                    "'" + url
                            + "' is not a base URL such as https://go.example: a scheme and an ASCII host, with no path.");
        }
        return url.getHost().toLowerCase(Locale.ROOT);
    }
}
