package io.waymark.console.guard;

import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import io.waymark.console.viewer.Viewer;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.platform.admission.FairQueue;
import io.waymark.platform.http.LimitedBody;
import io.waymark.platform.http.SharedPort;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ResourceInfo;
import java.time.Duration;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Shares the console's threads among viewers: a page holds one for as long as the API keeps its calls waiting. */
@Singleton
public final class AdmissionFilter {
    /** Fewer than the thread pool has, since a request needs a thread to get here. */
    private static final int SLOTS = 56;

    private static final int SLOTS_FOR_A_VIEWER = 12;
    private static final int WAITING_FOR_A_VIEWER = 100;

    private final FairQueue queue =
            new FairQueue(SLOTS, SLOTS_FOR_A_VIEWER, WAITING_FOR_A_VIEWER, Duration.ofSeconds(10));
    private final Viewer viewer;

    AdmissionFilter(Viewer viewer) {
        this.viewer = viewer;
    }

    @ServerRequestFilter
    public Uni<Void> admit(
            ResteasyReactiveContainerRequestContext context, RoutingContext http, ResourceInfo resource) {
        if (!SharedPort.isConsoles(resource.getResourceClass())) {
            return Uni.createFrom().voidItem();
        }
        var request = (ResteasyReactiveRequestContext) context.getServerRequestContext();
        FairQueue.Ticket ticket = queue.enter(viewer.isSignedIn() ? "user:" + viewer.account() : viewer.address())
                .orElseThrow(() -> tooMany(http));
        request.registerCompletionCallback(failure -> ticket.close());
        return Uni.createFrom()
                .completionStage(ticket.awaitSlot())
                .invoke(admitted -> {
                    if (!admitted) {
                        throw tooMany(http);
                    }
                    limitChunkedBody(request, http);
                })
                .replaceWithVoid();
    }

    private static void limitChunkedBody(ResteasyReactiveRequestContext request, RoutingContext http) {
        if (http.request().headers().contains("Transfer-Encoding")) {
            request.setInputStream(
                    new LimitedBody(http, request::getInputStream, limit -> RequestLimits.TOO_LARGE.exception()));
        }
    }

    private static ProblemException tooMany(RoutingContext http) {
        http.response().putHeader("Retry-After", "5");
        return ProblemType.RATE_LIMITED
                .with("Too many of your requests are in progress. Try again shortly.")
                .exception();
    }
}
