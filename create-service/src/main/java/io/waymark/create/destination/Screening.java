package io.waymark.create.destination;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.blocklist.WebRiskWarning;
import io.waymark.core.url.Destination;
import io.waymark.outbound.webrisk.WebRisk;
import io.waymark.outbound.webrisk.WebRiskSettings;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The one check of destinations, for every way in which a link gets one. It needs no other Waymark service. */
@Singleton
@Startup
public final class Screening {
    /** A batch gets this many lookups, all at once; the rest of it is scanned later. */
    private static final int MOST_LOOKUPS = 20;

    private static final Verdict LISTED =
            Verdict.refused("The destination is on this service's blocklist of harmful sites.");

    private final CurrentBlocklist blocklist;
    private final OtherShorteners shorteners;
    private final WebRisk webRisk;
    private final Counter refused;
    private final Counter unscanned;

    Screening(
            CurrentBlocklist blocklist,
            OtherShorteners shorteners,
            WebRiskSettings settings,
            Clock clock,
            MeterRegistry metrics) {
        this.blocklist = blocklist;
        this.shorteners = shorteners;
        this.webRisk = new WebRisk(settings, settings.creationQuota(), settings.creationDeadline(), clock, metrics);
        this.refused = metrics.counter("waymark.screening.destinations", "verdict", "refused");
        this.unscanned = metrics.counter("waymark.screening.destinations", "verdict", "unscanned");
    }

    /** A verdict for each destination, in order, on the caller's context. It never fails. */
    public Uni<List<Verdict>> check(List<Destination> destinations, Shorteners rule) {
        Blocklist list = blocklist.get();
        Map<String, CompletableFuture<WebRisk.Answer>> lookups = new HashMap<>();
        List<CompletableFuture<Verdict>> verdicts = destinations.stream()
                .map(destination -> judge(destination, rule, list, lookups))
                .toList();
        CompletableFuture<Void> answered = CompletableFuture.allOf(
                verdicts.stream().filter(verdict -> !verdict.isDone()).toArray(CompletableFuture<?>[]::new));
        return onCallersContext(answered)
                .map(done -> verdicts.stream()
                        .map(CompletableFuture::join)
                        .map(this::counted)
                        .toList());
    }

    private CompletableFuture<Verdict> judge(
            Destination destination,
            Shorteners rule,
            @Nullable Blocklist list,
            Map<String, CompletableFuture<WebRisk.Answer>> lookups) {
        String url = destination.href();
        Verdict ifClean = list == null ? Verdict.UNSCANNED : Verdict.CLEAN;
        if (list != null && list.lists(url)) {
            return CompletableFuture.completedFuture(LISTED);
        }
        if (list != null && list.allows(url)) {
            return CompletableFuture.completedFuture(Verdict.CLEAN);
        }
        if (rule != Shorteners.ALLOWED && shorteners.refuses(destination)) {
            return CompletableFuture.completedFuture(
                    rule == Shorteners.REFUSED
                            ? Verdict.refused(
                                    destination.host()
                                            + " is another shortener, which hides where a link leads. Use the final destination.")
                            : Verdict.refused(
                                    destination.host()
                                            + " is another shortener, which hides where a link leads. An operator can let it in, by importing with allowShorteners."));
        }
        if (!webRisk.isOn() || destination.host() == null) {
            return CompletableFuture.completedFuture(ifClean);
        }
        if (lookups.size() >= MOST_LOOKUPS && !lookups.containsKey(url)) {
            return CompletableFuture.completedFuture(Verdict.UNSCANNED);
        }
        return lookups.computeIfAbsent(url, webRisk::lookUp).thenApply(answer -> verdictOf(answer, ifClean));
    }

    private static Verdict verdictOf(WebRisk.Answer answer, Verdict ifClean) {
        if (answer.threat() != null) {
            return Verdict.refused(new WebRiskWarning(answer.threat()).aboutDestination());
        }
        return answer.answered() ? ifClean : Verdict.UNSCANNED;
    }

    /** A database session belongs to the context that opened it, and an answer arrives on another thread. */
    private static Uni<Void> onCallersContext(CompletableFuture<Void> answered) {
        Context caller = Vertx.currentContext();
        Uni<Void> done = Uni.createFrom().completionStage(answered);
        return caller == null || answered.isDone()
                ? done
                : done.emitOn(task -> caller.runOnContext(ignored -> task.run()));
    }

    private Verdict counted(Verdict verdict) {
        if (verdict.refusal() != null) {
            refused.increment();
        } else if (verdict.unscanned()) {
            unscanned.increment();
        }
        return verdict;
    }
}
