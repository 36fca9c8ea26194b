package io.waymark.redirect.visit;

import static java.util.Objects.requireNonNull;

import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.core.url.QueryForwarding;
import io.waymark.mapping.LiveBlocklist;
import io.waymark.pages.Page;
import io.waymark.platform.Site;
import io.waymark.redirect.click.Clicks;
import io.waymark.redirect.lookup.BackgroundCaches;
import io.waymark.redirect.lookup.Found;
import io.waymark.redirect.page.Replies;
import jakarta.enterprise.context.Dependent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ends the visits of one event loop: it answers, counts the answer, and hands on the click. */
@Dependent
final class Responder {
    private static final int OUTAGE_RETRY_SECONDS = 5;
    private static final int SCANNER_RETRY_SECONDS = 60;

    private final Policy policy;
    private final Decision decision;
    private final Site site;
    private final BackgroundCaches backgroundCaches;
    private final Replies replies;
    private final Visitors visitors;
    private final Clicks clicks;
    private final VisitMetrics metrics;

    Responder(
            Plan plan,
            Site site,
            BackgroundCaches backgroundCaches,
            Replies replies,
            Visitors visitors,
            Clicks clicks,
            VisitMetrics metrics) {
        this.policy = plan.policy();
        this.decision = new Decision(plan);
        this.site = site;
        this.backgroundCaches = backgroundCaches;
        this.replies = replies;
        this.visitors = visitors;
        this.clicks = clicks;
        this.metrics = metrics;
    }

    void link(Visit visit, Found found, boolean preview, long now) {
        HttpServerRequest request = visit.request();
        if (request.response().closed()) {
            // The visitor left during the lookup, and a proxy may ask again: this is no click.
            return;
        }
        LiveBlocklist.Loaded blocklist = backgroundCaches.blocklist(now);
        ServedLink link = found.link();
        Answer answer = decision.answer(link, blocklist, now);
        if (answer == Answer.REDIRECT && preview) {
            answer = Answer.PREVIEW;
        }
        switch (answer) {
            case REDIRECT -> {
                if (clicks.wantsNext()) {
                    clicks.record(visitors.click(request, visit.domain(), link, now));
                }
                replies.redirect(
                        request,
                        policy.redirectStatus(),
                        destination(link, request),
                        decision.cacheControl(found, blocklist, now));
            }
            case PREVIEW ->
                replies.page(
                        request,
                        Page.PREVIEW,
                        Map.of(
                                "destination", destination(link, request),
                                "shortUrl", site.shortUrl(visit.domain(), link.code()),
                                "reportUrl", site.consoleUrl() + "/api/v1/abuse/reports"));
            case NOTICE ->
                replies.page(
                        request,
                        Page.NOTICE,
                        Map.of(
                                "destination", destination(link, request),
                                "endDate",
                                        LocalDate.ofInstant(Instant.ofEpochMilli(link.retiresAt()), ZoneOffset.UTC)
                                                .toString()));
            case WARNING -> replies.warning(request, link.webRiskThreat());
            case GONE -> replies.page(request, policy.goneStatus(), Page.GONE);
            default -> replies.retryLater(request, 503, Page.UNAVAILABLE, OUTAGE_RETRY_SECONDS);
        }
        if (decision.isStale(found, now)) {
            metrics.answeredStale();
        }
        metrics.answered(answer, visit.began());
    }

    void home(Visit visit, long now) {
        redirectOrPage(visit, backgroundCaches.pagesOf(visit.domain()).homeUrl(), 200, Page.HOME, now);
        metrics.answered(Answer.FIXED, visit.began());
    }

    void notFound(Visit visit, long now) {
        redirectOrPage(visit, backgroundCaches.pagesOf(visit.domain()).notFoundUrl(), 404, Page.NOT_FOUND, now);
        metrics.answered(Answer.NOT_FOUND, visit.began());
    }

    void robots(Visit visit) {
        replies.robots(visit.request());
        metrics.answered(Answer.FIXED, visit.began());
    }

    void icon(Visit visit) {
        replies.noIcon(visit.request());
        metrics.answered(Answer.FIXED, visit.began());
    }

    void limited(Visit visit) {
        replies.retryLater(visit.request(), 429, Page.TOO_MANY, SCANNER_RETRY_SECONDS);
        metrics.answered(Answer.LIMITED, visit.began());
    }

    void unavailable(Visit visit) {
        replies.retryLater(visit.request(), 503, Page.UNAVAILABLE, OUTAGE_RETRY_SECONDS);
        metrics.answered(Answer.UNAVAILABLE, visit.began());
    }

    void malformed(HttpServerRequest request, int status, long began) {
        request.response().putHeader("Allow", "GET, HEAD");
        Page page = switch (status) {
            case 414 -> Page.ADDRESS_TOO_LONG;
            case 431 -> Page.HEADERS_TOO_LARGE;
            default -> Page.BAD_REQUEST;
        };
        replies.page(request, status, page);
        metrics.answered(Answer.MALFORMED, began);
    }

    void preflight(HttpServerRequest request, long began) {
        replies.preflight(request);
        metrics.answered(Answer.FIXED, began);
    }

    private void redirectOrPage(Visit visit, @Nullable String url, int status, Page page, long now) {
        if (url == null || decision.isListed(url, backgroundCaches.blocklist(now))) {
            replies.page(visit.request(), status, page);
        } else {
            replies.redirect(visit.request(), 302, url, Plan.NO_STORE);
        }
    }

    private static String destination(ServedLink link, HttpServerRequest request) {
        String url = requireNonNull(link.url());
        return link.behaviour().forwardQuery() && QueryForwarding.appliesTo(url)
                ? link.behaviour().queryClash().forward(url, request.query())
                : url;
    }
}
