package io.waymark.redirect.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.netty.util.AsciiString;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.blocklist.WebRiskWarning;
import io.waymark.core.policy.Plan;
import io.waymark.pages.Language;
import io.waymark.pages.Page;
import io.waymark.pages.Pages;
import io.waymark.platform.Site;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes every kind of answer. Each has an explicit {@code Cache-Control}, and none sets a cookie. */
@Singleton
public final class Replies {
    private static final CharSequence NO_STORE = AsciiString.cached(Plan.NO_STORE);
    private static final CharSequence LOCATION = AsciiString.cached("Location");
    private static final CharSequence CACHE_CONTROL = AsciiString.cached("Cache-Control");
    private static final CharSequence CONTENT_LENGTH = AsciiString.cached("content-length");
    private static final CharSequence ZERO = AsciiString.cached("0");
    private static final CharSequence ANY = AsciiString.cached("*");
    private static final String POLICY = "Content-Security-Policy";
    private static final String FOR_FIVE_MINUTES = "public, max-age=300";
    private static final String FOR_A_DAY = "public, max-age=86400";

    private final Pages pages;
    private final String contentSecurityPolicy;
    private final String formPolicy;
    private final String robots;
    private final boolean redirectsAreCached;
    private final Map<Page, Map<Language, Buffer>> fixedPages = new EnumMap<>(Page.class);

    Replies(SiteSettings settings, Site site, Plan plan) throws IOException {
        redirectsAreCached = !plan.cacheControl().equals(Plan.NO_STORE);
        pages = new Pages(settings.pagesDir().orElse(null));
        contentSecurityPolicy = pages.contentSecurityPolicy(site.consoleUrl());
        formPolicy = pages.policyForFormsThatRedirect();
        robots = Pages.robotsTxt(settings.pagesDir().orElse(null));
        for (Page page : Page.values()) {
            fixedPages.put(
                    page,
                    Maps.toMap(List.of(Language.values()), language -> Buffer.buffer(pages.render(page, language))));
        }
    }

    public void redirect(HttpServerRequest request, int status, String location, CharSequence cacheControl) {
        allowAnyOrigin(request, redirectsAreCached);
        request.response()
                .setStatusCode(status)
                // As bytes it is checked and copied several times faster.
                .putHeader(LOCATION, new AsciiString(location.getBytes(StandardCharsets.ISO_8859_1), false))
                .putHeader(CACHE_CONTROL, cacheControl)
                .putHeader(CONTENT_LENGTH, ZERO)
                .end();
    }

    public void page(HttpServerRequest request, int status, Page page) {
        html(
                request,
                status,
                requireNonNull(requireNonNull(fixedPages.get(page)).get(language(request))));
    }

    /** A page whose form leads on to the destination. */
    public void form(HttpServerRequest request, int status, Page page, Map<String, ?> values) {
        request.response().putHeader(POLICY, formPolicy);
        html(request, status, Buffer.buffer(pages.render(page, language(request), values)));
    }

    public void page(HttpServerRequest request, Page page, Map<String, ?> values) {
        html(request, 200, Buffer.buffer(pages.render(page, language(request), values)));
    }

    public void warning(HttpServerRequest request, @Nullable String webRiskThreat) {
        if (webRiskThreat == null) {
            page(request, 403, Page.WARNING);
            return;
        }
        WebRiskWarning warning = new WebRiskWarning(webRiskThreat);
        Map<String, String> links =
                Map.of("advisoryUrl", warning.advisoryUrl(), "learnMoreUrl", warning.learnMoreUrl());
        html(request, 403, Buffer.buffer(pages.render(Page.WARNING, language(request), links)));
    }

    public void retryLater(HttpServerRequest request, int status, Page page, int seconds) {
        request.response().putHeader("Retry-After", String.valueOf(seconds));
        page(request, status, page);
    }

    public void robots(HttpServerRequest request) {
        request.response()
                .putHeader(CACHE_CONTROL, FOR_A_DAY)
                .putHeader("Content-Type", "text/plain; charset=utf-8")
                .end(robots);
    }

    /** A file that a domain's owner wrote, which must never be taken for a page. */
    public void domainFile(HttpServerRequest request, String type, String text) {
        request.response()
                .putHeader(CACHE_CONTROL, FOR_FIVE_MINUTES)
                .putHeader("Content-Type", type)
                .putHeader("X-Content-Type-Options", "nosniff")
                .end(text);
    }

    public void noIcon(HttpServerRequest request) {
        request.response()
                .setStatusCode(204)
                .putHeader(CACHE_CONTROL, FOR_A_DAY)
                .end();
    }

    public void preflight(HttpServerRequest request) {
        request.response()
                .setStatusCode(204)
                .putHeader(CACHE_CONTROL, NO_STORE)
                .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, ANY)
                .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD")
                .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS, ANY)
                .putHeader(HttpHeaders.ACCESS_CONTROL_MAX_AGE, "86400")
                .end();
    }

    /** Only a script's request has an {@code Origin}, but a cache may give it the answer to anyone's. */
    private static void allowAnyOrigin(HttpServerRequest request, boolean cached) {
        if (cached || request.headers().contains(HttpHeaders.ORIGIN)) {
            request.response().putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, ANY);
        }
    }

    private void html(HttpServerRequest request, int status, Buffer body) {
        // A preview or a notice shows a destination, which another site must not read from a private network.
        if (status >= 400) {
            allowAnyOrigin(request, false);
        }
        request.response()
                .setStatusCode(status)
                .putHeader(CACHE_CONTROL, NO_STORE)
                .putHeader(CONTENT_LENGTH, String.valueOf(body.length()))
                .putHeader("Content-Type", "text/html; charset=utf-8")
                .putHeader(
                        POLICY, requireNonNullElse(request.response().headers().get(POLICY), contentSecurityPolicy))
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Referrer-Policy", "no-referrer")
                .putHeader("Vary", "Accept-Language")
                .end(body);
    }

    private static Language language(HttpServerRequest request) {
        return Language.accepted(request.getHeader("Accept-Language"));
    }
}
