package io.waymark.api.admission;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import io.waymark.api.access.Caller;
import io.waymark.api.problem.BodyLimits;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.net.IpAddresses;
import io.waymark.platform.ClientAddress;
import io.waymark.platform.admission.FairQueue;
import io.waymark.platform.http.LimitedBody;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;

/**
 * Shares a replica among workspaces. A request enters its workload's queue, its body is received, and only then does it wait
 * for a slot, which it holds until it is answered. So a slow sender holds no slot, thread or connection.
 */
@ApplicationScoped
@Startup
class Admission {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(5);

    private final Map<Workload, FairQueue> queues = new EnumMap<>(Workload.class);
    private final AdmissionSettings settings;
    private final BodyFolder folder;
    private final ClientAddress clients;
    private final ExecutorService workers;
    private final MeterRegistry metrics;

    Admission(
            AdmissionSettings settings,
            BodyFolder folder,
            ClientAddress clients,
            ExecutorService workers,
            MeterRegistry metrics) {
        requirePositive("WAYMARK_API_CONCURRENCY", settings.apiConcurrency());
        requirePositive("WAYMARK_IMPORTS_CONCURRENCY", settings.importsConcurrency());
        this.settings = settings;
        this.folder = folder;
        this.clients = clients;
        this.workers = workers;
        this.metrics = metrics;
        for (Workload kind : Workload.values()) {
            queues.put(kind, new FairQueue(kind.slots(settings), kind.share(settings), kind.queue, kind.longestWait));
            metrics.counter(kind.refusalsMetric);
        }
    }

    /** Suspends the request until it may run. Call it on the request's event loop. */
    void admit(ResteasyReactiveRequestContext request, Workload kind, Caller caller) {
        RoutingContext http = request.serverRequest().unwrap(RoutingContext.class);
        Context loop = http.vertx().getOrCreateContext();
        // Anyone can claim a link's secret, so among the slots kept for withdrawals all who do count as one workspace.
        String owner = kind.isSharedByAddress()
                ? IpAddresses.format(IpAddresses.source(clients.of(http.request())))
                : caller.workspace();
        FairQueue.Ticket ticket =
                requireNonNull(queues.get(kind)).enter(owner).orElseThrow(() -> refusal(kind, "too many are waiting"));
        SpooledBody body = new SpooledBody(http, folder, owner);
        request.registerCompletionCallback(failure -> {
            ticket.close();
            body.discard();
        });
        request.suspend();
        receive(request, http, kind, body)
                .compose(received -> Future.fromCompletionStage(ticket.awaitSlot(), loop))
                .onFailure(failure -> request.resume(failure, true))
                .onSuccess(admitted -> {
                    if (!admitted) {
                        request.resume(
                                refusal(kind, "this one waited " + kind.longestWait.toSeconds() + " s for its turn"),
                                true);
                    } else if (body.size() > BodyLimits.DEFAULT_BYTES) {
                        // Too large to parse on the event loop. Quarkus returns there for a reactive route.
                        request.resume(workers);
                    } else {
                        request.resume();
                    }
                });
    }

    private static Future<Void> receive(
            ResteasyReactiveRequestContext request, RoutingContext http, Workload kind, SpooledBody body) {
        if (kind == Workload.ACCESS_LOG) {
            // Larger than a replica's disk, so it is counted as it arrives. Only operators send one.
            request.setInputStream(new LimitedBody(http, request::getInputStream, BodyLimits::exceeded));
            return Future.succeededFuture();
        }
        return body.receive(request.serverRequest()::resumeRequestInput).onSuccess(received -> {
            request.setInputStream(body.stream());
        });
    }

    private ProblemException refusal(Workload kind, String cause) {
        metrics.counter(kind.refusalsMetric).increment();
        String owner = kind.isSharedByAddress() ? "an address" : "a workspace";
        return ProblemType.RATE_LIMITED
                .with("Too many " + kind.plural + " are in progress, and " + cause + ". A replica runs up to "
                        + kind.share(settings) + " for " + owner + " and " + kind.slots(settings)
                        + " in all. Send fewer at once.")
                .retryAfter(RETRY_AFTER);
    }

    private static void requirePositive(String setting, int value) {
        if (value < 1) {
            throw new InvalidInputException(setting, setting + " must be 1 or more.");
        }
    }
}
