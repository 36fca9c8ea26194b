package io.waymark.api.admission;

import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import java.time.Duration;
import java.util.Set;

/**
 * A kind of request. Each kind has its own slots on a replica, so a flood of one leaves the others alone. The slots of all
 * but withdrawals add up to fewer than a service has database connections.
 */
enum Workload {
    ORDINARY("calls", 100, 10, "waymark.requests.shed"),
    ANONYMOUS("calls with no login", 100, 10, "waymark.requests.shed"),
    SIGN_IN("sign-ins", 100, 10, "waymark.requests.shed"),
    WITHDRAWAL("withdrawals", 500, 30, "waymark.withdrawals.shed"),
    BATCH("batches", 100, 30, "waymark.batches.shed"),
    IMPORT("imports", 16, 45, "waymark.imports.shed"),
    DOWNLOAD("downloads", 16, 10, "waymark.downloads.refused"),
    ACCESS_LOG("logs", 0, 10, "waymark.requests.shed");

    /** Beside every DELETE and all that moderators do. An edit withdraws the old destination. */
    private static final Set<String> WITHDRAWALS = Set.of(
            "POST /api/v1/links/{domain}/{code}/disable",
            "PATCH /api/v1/links/{domain}/{code}",
            "POST /api/v1/campaigns/{campaign}/{action}",
            "POST /api/v1/domains/{name}/release",
            "PATCH /api/v1/accounts/{account}",
            "PUT /api/v1/teams/{id}/members/{account}");

    /** Answers that take as long as someone else does: a client that reads a stream, or a webhook's receiver. */
    private static final Set<String> DOWNLOADS = Set.of(
            "GET /api/v1/exports/links",
            "GET /api/v1/archives/current",
            "GET /api/v1/archives/{id}/download",
            "GET /api/v1/stats/campaigns/{campaign}/clicked",
            "GET /api/v1/stats/clicks",
            "POST /api/v1/webhooks/{id}/test");

    final String plural;
    /** How many of a workspace's requests may be arriving or waiting, beside those that run. */
    final int queue;

    final Duration longestWait;
    final String refusalsMetric;

    Workload(String plural, int queue, int waitSeconds, String refusalsMetric) {
        this.plural = plural;
        this.queue = queue;
        this.longestWait = Duration.ofSeconds(waitSeconds);
        this.refusalsMetric = refusalsMetric;
    }

    static Workload of(String method, String template, Permission needed, Caller caller) {
        String route = method + " " + template;
        if (method.equals("DELETE") || needed == Permission.MODERATE || WITHDRAWALS.contains(route)) {
            return WITHDRAWAL;
        }
        if (caller.isAnonymous()) {
            // A flood of reports or of password guesses must not stop the sessions that exist.
            return template.startsWith("/api/v1/sessions/") ? SIGN_IN : ANONYMOUS;
        }
        return switch (route) {
            case "POST /api/v1/links/batch" -> BATCH;
            case "POST /api/v1/imports", "POST /api/v1/stats/imported-visits" -> IMPORT;
            case "POST /api/v1/stats/access-logs" -> ACCESS_LOG;
            default -> DOWNLOADS.contains(route) ? DOWNLOAD : ORDINARY;
        };
    }

    boolean isSharedByAddress() {
        return this == ANONYMOUS || this == SIGN_IN;
    }

    int slots(AdmissionSettings settings) {
        return switch (this) {
            case ORDINARY -> settings.apiConcurrency();
            case IMPORT -> settings.importsConcurrency();
            case WITHDRAWAL, DOWNLOAD -> 8;
            case BATCH -> 4;
            case ANONYMOUS, SIGN_IN, ACCESS_LOG -> 3;
        };
    }

    int share(AdmissionSettings settings) {
        return this == DOWNLOAD ? 3 : (slots(settings) + 1) / 2;
    }
}
