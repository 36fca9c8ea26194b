package io.waymark.redirect.visit;

import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.link.Behaviour;
import io.waymark.core.policy.Plan;
import io.waymark.pages.Page;
import io.waymark.redirect.lookup.BackgroundCaches;
import io.waymark.redirect.page.Replies;
import jakarta.enterprise.context.Dependent;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers, for one event loop, the visits that reach no link. */
@Dependent
final class Responder {
    static final int OUTAGE_RETRY_SECONDS = 5;
    private static final int SCANNER_RETRY_SECONDS = 60;

    private final Decision decision;
    private final BackgroundCaches backgroundCaches;
    private final Replies replies;
    private final VisitMetrics metrics;

    Responder(Plan plan, BackgroundCaches backgroundCaches, Replies replies, VisitMetrics metrics) {
        this.decision = new Decision(plan);
        this.backgroundCaches = backgroundCaches;
        this.replies = replies;
        this.metrics = metrics;
    }

    void home(Visit visit, long now) {
        redirectOrPage(visit, backgroundCaches.pagesOf(visit.domain()).homeUrl(), 200, Page.HOME, now);
        metrics.answered(Answer.FIXED, visit.began());
    }

    void notFound(Visit visit, long now) {
        if (visit.isPost()) {
            malformed(visit.request(), 405, visit.began());
            return;
        }
        redirectOrPage(visit, backgroundCaches.pagesOf(visit.domain()).notFoundUrl(), 404, Page.NOT_FOUND, now);
        metrics.answered(Answer.NOT_FOUND, visit.began());
    }

    void robots(Visit visit) {
        String own = backgroundCaches.pagesOf(visit.domain()).robotsTxt();
        if (own == null) {
            replies.robots(visit.request());
        } else {
            replies.domainFile(visit.request(), "text/plain; charset=utf-8", own);
        }
        metrics.answered(Answer.FIXED, visit.began());
    }

    /** Phones follow no redirect to one of these, so a domain that has none says so plainly. */
    void appFile(Visit visit, Function<BackgroundCaches.DomainPages, @Nullable String> file) {
        String json = file.apply(backgroundCaches.pagesOf(visit.domain()));
        if (json == null) {
            replies.page(visit.request(), 404, Page.NOT_FOUND);
        } else {
            replies.domainFile(visit.request(), "application/json", json);
        }
        metrics.answered(json == null ? Answer.NOT_FOUND : Answer.FIXED, visit.began());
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
        if (url == null || decision.isListed(url, Behaviour.PLAIN, backgroundCaches.blocklist(now))) {
            replies.page(visit.request(), status, page);
        } else {
            replies.redirect(visit.request(), 302, url, Plan.NO_STORE);
        }
    }
}
