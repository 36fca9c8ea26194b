package io.waymark.redirect.visit;

import com.google.common.hash.HashFunction;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.ClickToken;
import io.waymark.core.link.LinkName;
import io.waymark.core.link.Resolution;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.mapping.LiveBlocklist;
import io.waymark.pages.Page;
import io.waymark.platform.Site;
import io.waymark.redirect.click.Clicks;
import io.waymark.redirect.guard.LimitedLinks;
import io.waymark.redirect.guard.LinkPasswords;
import io.waymark.redirect.lookup.BackgroundCaches;
import io.waymark.redirect.lookup.Found;
import io.waymark.redirect.page.Replies;
import jakarta.enterprise.context.Dependent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** Answers, for one event loop, the visits that have found their link, and hands on their clicks. */
@Dependent
final class LinkResponder {
    private static final int GUESS_RETRY_SECONDS = 60;

    /** One visit of one link, and where it leads. */
    private record Resolved(Visit visit, ServedLink link, RequestVisitor visitor, Resolution resolution, long now) {
        HttpServerRequest request() {
            return visit.request();
        }

        LinkName name() {
            return new LinkName(visit.domain(), link.code());
        }
    }

    private final Policy policy;
    private final Decision decision;
    private final Site site;
    private final BackgroundCaches backgroundCaches;
    private final Responder responder;
    private final Replies replies;
    private final Visitors visitors;
    private final LinkPasswords passwords;
    private final LimitedLinks limits;
    private final Clicks clicks;
    private final VisitMetrics metrics;

    LinkResponder(
            Plan plan,
            Site site,
            BackgroundCaches backgroundCaches,
            Responder responder,
            Replies replies,
            Visitors visitors,
            LinkPasswords passwords,
            LimitedLinks limits,
            Clicks clicks,
            VisitMetrics metrics) {
        this.policy = plan.policy();
        this.decision = new Decision(plan);
        this.site = site;
        this.backgroundCaches = backgroundCaches;
        this.responder = responder;
        this.replies = replies;
        this.visitors = visitors;
        this.passwords = passwords;
        this.limits = limits;
        this.clicks = clicks;
        this.metrics = metrics;
    }

    void link(Visit visit, Found found, boolean preview, long now) {
        HttpServerRequest request = visit.request();
        if (request.response().closed()) {
            // The visitor left during the lookup, and a proxy may ask again: this is no click.
            return;
        }
        if (decision.isStale(found, now)) {
            metrics.answeredStale();
        }
        LiveBlocklist.Loaded blocklist = backgroundCaches.blocklist(now);
        ServedLink link = found.link();
        RequestVisitor visitor = new RequestVisitor(request, visitors);
        Resolved resolved = new Resolved(visit, link, visitor, decision.resolve(link, visitor, blocklist, now), now);
        Answer answer = decision.answer(link, resolved.resolution(), blocklist, now);
        if (visit.isPost() && resolved.resolution().outcome() == Resolution.Outcome.REDIRECT) {
            responder.malformed(request, 405, visit.began());
        } else if (!visit.rest().isEmpty()
                && !resolved.resolution().url().isEmpty()
                && !link.cleared()
                && decision.isListed(leadsTo(resolved), Behaviour.PLAIN, blocklist)) {
            // A list may have one folder of a site that is otherwise sound.
            page(resolved, Answer.WARNING);
        } else if (preview && (answer == Answer.REDIRECT || answer == Answer.FORM || answer == Answer.NOT_OPEN)) {
            page(resolved, Answer.PREVIEW);
        } else if (answer == Answer.FORM) {
            guard(resolved);
        } else if (resolved.resolution().outcome() == Resolution.Outcome.REDIRECT
                && answer == Answer.REDIRECT
                && !link.behaviour().trackConversions()) {
            int status = link.behaviour().hasDestinations() ? 302 : policy.redirectStatus();
            redirect(resolved, status, decision.cacheControl(found, blocklist, now));
        } else if (answer == Answer.REDIRECT) {
            redirectOnce(resolved);
        } else {
            page(resolved, answer);
        }
    }

    private void guard(Resolved visit) {
        String password = visit.visit().password();
        Behaviour behaviour = visit.link().behaviour();
        if (password != null && behaviour.passwordHash() != null) {
            await(
                    visit,
                    passwords.check(visit.name(), visit.link(), visitors.limitable(visit.request()), password),
                    result -> afterPassword(visit, result));
        } else if (password != null) {
            open(visit);
        } else if (behaviour.passwordHash() != null
                || Objects.equals(behaviour.maxClicks(), 1L)
                || visitors.isUnseen(visit.request(), visit.now())) {
            form(visit, 200);
        } else {
            await(
                    visit,
                    limits.isPerson(visit.link().workspace(), visit.visitor().userAgent()),
                    person -> {
                        if (person) {
                            open(visit);
                        } else {
                            form(visit, 200);
                        }
                    });
        }
    }

    private void afterPassword(Resolved visit, LinkPasswords.Result result) {
        switch (result) {
            case RIGHT -> open(visit);
            case WRONG -> form(visit, 403);
            case TOO_MANY -> {
                replies.retryLater(visit.request(), 429, Page.TOO_MANY_GUESSES, GUESS_RETRY_SECONDS);
                metrics.answered(Answer.LIMITED, visit.visit().began());
            }
        }
    }

    private void open(Resolved visit) {
        if (visit.link().behaviour().maxClicks() == null) {
            redirectOnce(visit);
            return;
        }
        await(visit, limits.takeClick(visit.link().workspace(), visit.name()), taken -> {
            Resolved next = taken
                    ? visit
                    : new Resolved(
                            visit.visit(), visit.link(), visit.visitor(), Resolution.ended(visit.link()), visit.now());
            if (next.resolution().url().isEmpty()) {
                page(next, Answer.GONE);
            } else {
                redirectOnce(next);
            }
        });
    }

    /** Goes on, on this event loop, once slow work is done elsewhere. */
    private <T> void await(Resolved visit, CompletableFuture<T> work, Consumer<T> next) {
        Future.fromCompletionStage(work, Vertx.currentContext()).onComplete(result -> {
            if (visit.request().response().closed()) {
                return;
            }
            if (result.succeeded()) {
                next.accept(result.result());
            } else {
                responder.unavailable(visit.visit());
            }
        });
    }

    private void redirectOnce(Resolved visit) {
        redirect(visit, visit.visit().isPost() ? 303 : 302, Plan.NO_STORE);
    }

    private void redirect(Resolved visit, int status, CharSequence cacheControl) {
        if (clicks.wantsNext()) {
            clicks.record(visitors.click(
                    visit.visit(),
                    visit.link(),
                    visit.visitor(),
                    visit.resolution().route(),
                    visit.now()));
        }
        replies.redirect(
                visit.request(),
                status,
                visit.link().behaviour().trackConversions() ? withClickToken(visit) : leadsTo(visit),
                cacheControl);
        metrics.answered(Answer.REDIRECT, visit.visit().began());
    }

    /** A replica that started with the database down has no key yet, and redirects all the same. */
    private String withClickToken(Resolved visit) {
        HashFunction signer = backgroundCaches.clickSigner();
        return signer == null
                ? leadsTo(visit)
                : new ClickToken(
                                visit.name(),
                                visit.resolution().route(),
                                visit.now(),
                                ThreadLocalRandom.current().nextInt())
                        .addTo(leadsTo(visit), signer);
    }

    private void form(Resolved visit, int status) {
        Map<String, Object> values = new HashMap<>(Map.of("refused", status != 200));
        if (visit.link().retiresAt() != ServedLink.NEVER) {
            values.put("endDate", endDate(visit.link()));
        }
        replies.form(
                visit.request(),
                status,
                visit.link().behaviour().passwordHash() == null ? Page.CONFIRM : Page.PASSWORD,
                values);
        metrics.answered(Answer.FORM, visit.visit().began());
    }

    private void page(Resolved visit, Answer answer) {
        HttpServerRequest request = visit.request();
        switch (answer) {
            case PREVIEW -> replies.page(request, Page.PREVIEW, preview(visit));
            case NOTICE ->
                replies.page(
                        request, Page.NOTICE, Map.of("destination", leadsTo(visit), "endDate", endDate(visit.link())));
            case WARNING -> replies.warning(request, visit.link().webRiskThreat());
            case PAUSED -> replies.page(request, 403, Page.PAUSED);
            case NOT_OPEN -> replies.page(request, 404, Page.NOT_OPEN);
            case GONE -> replies.page(request, policy.goneStatus(), Page.GONE);
            default -> replies.retryLater(request, 503, Page.UNAVAILABLE, Responder.OUTAGE_RETRY_SECONDS);
        }
        metrics.answered(answer, visit.visit().began());
    }

    /** It shows every destination, so that a rule can't hide one from whoever checks the link. */
    private Map<String, Object> preview(Resolved visit) {
        Map<String, Object> values = new HashMap<>(Map.of(
                "shortUrl",
                site.shortUrl(visit.visit().domain(), visit.link().code()),
                "reportUrl",
                site.consoleUrl() + "/api/v1/abuse/reports"));
        Resolution resolution = visit.resolution();
        switch (resolution.outcome()) {
            case GUARDED, NOT_OPEN -> values.put("hidden", true);
            case FALLBACK -> values.put("destination", leadsTo(visit));
            default -> {
                List<String> others = visit.link().destinations().stream()
                        .filter(url -> !url.equals(resolution.url()))
                        .toList();
                values.putAll(Map.of("destination", leadsTo(visit), "others", others, "anyOthers", !others.isEmpty()));
            }
        }
        return values;
    }

    private static String endDate(ServedLink link) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(link.retiresAt()), ZoneOffset.UTC)
                .toString();
    }

    private static String leadsTo(Resolved visit) {
        return visit.resolution()
                .forwarding(
                        visit.link().behaviour(),
                        visit.visit().rest(),
                        visit.request().query());
    }
}
