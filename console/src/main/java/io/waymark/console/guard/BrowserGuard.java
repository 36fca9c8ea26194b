package io.waymark.console.guard;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.RoutingContext;
import io.waymark.console.viewer.Viewer;
import io.waymark.platform.Site;
import io.waymark.platform.http.SharedPort;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;

/** Runs before the login: sets the security headers, and refuses what another site made the browser send. */
@Singleton
final class BrowserGuard {
    private static final int BEFORE_AUTHENTICATION = 1000;
    private static final String CONTENT_POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
                    + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final Site site;
    private final String consoleHost;

    BrowserGuard(Site site) {
        this.site = site;
        this.consoleHost = URI.create(site.consoleUrl()).getHost();
    }

    void install(@Observes Filters filters, SharedPort port) {
        filters.register(
                context -> {
                    if (port.isForConsole(context)) {
                        check(context);
                    } else {
                        context.next();
                    }
                },
                BEFORE_AUTHENTICATION);
    }

    private void check(RoutingContext context) {
        context.response()
                .putHeader("Content-Security-Policy", CONTENT_POLICY)
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Referrer-Policy", "same-origin")
                .putHeader("Cross-Origin-Opener-Policy", "same-origin");
        String path = context.normalizedPath();
        if (!path.startsWith("/assets/") && !path.startsWith("/webjars/")) {
            context.response().putHeader("Cache-Control", "no-store");
        }
        if (context.get(Viewer.HAS_OWN_KEY) != null) {
            context.next();
        } else if (isOnShortDomain(context.request())) {
            context.redirect(site.consoleUrl() + "/");
        } else if (changesSomething(context) && !isFromConsole(context.request())) {
            context.response()
                    .setStatusCode(403)
                    .putHeader("Content-Type", "text/plain; charset=utf-8")
                    .end("Only the console's own pages at " + site.consoleUrl() + " may send this request.");
        } else {
            context.next();
        }
    }

    private boolean isOnShortDomain(HttpServerRequest request) {
        HostAndPort asked = request.authority();
        return asked != null
                && asked.host().equalsIgnoreCase(site.defaultDomain())
                && !asked.host().equalsIgnoreCase(consoleHost);
    }

    private static boolean changesSomething(RoutingContext context) {
        HttpMethod method = context.request().method();
        boolean reads = method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD);
        return !reads || context.normalizedPath().equals("/sign-out");
    }

    /** A page can forge none of these headers. Browsers send the first only to https and loopback. */
    private boolean isFromConsole(HttpServerRequest request) {
        String fetchSite = request.getHeader("Sec-Fetch-Site");
        if (fetchSite != null) {
            return fetchSite.equals("same-origin");
        }
        String origin = request.getHeader("Origin");
        if (origin != null) {
            return origin.equalsIgnoreCase(site.consoleUrl());
        }
        String referrer = request.getHeader("Referer");
        return referrer != null && referrer.startsWith(site.consoleUrl() + "/");
    }
}
