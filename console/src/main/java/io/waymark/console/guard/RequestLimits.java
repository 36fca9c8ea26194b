package io.waymark.console.guard;

import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.vertx.http.runtime.RouteConstants;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemType;
import io.waymark.platform.http.LimitedBody;
import io.waymark.platform.http.RequestHeads;
import io.waymark.platform.http.SharedPort;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Refuses a request with a bad head or too long a body before the login, and says why. */
@Singleton
final class RequestLimits extends RequestHeads {
    static final Problem TOO_LARGE = ProblemType.TOO_LARGE.with(
            "The upload is too large for the console. The command line takes a file of any size.");

    void install(
            @Observes Router router,
            SharedPort port,
            @ConfigProperty(name = "console.largest-body") MemorySize largest) {
        installOn(router, port::isForConsole);
        router.route().order(RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT - 1).handler(context -> {
            String announced = context.request().getHeader("Content-Length");
            if (port.isForConsole(context) && announced != null && Long.parseLong(announced) > largest.asLongValue()) {
                LimitedBody.discardRest(context);
                refuse(context, 413, TOO_LARGE.detail());
            } else {
                context.next();
            }
        });
        // The framework's own limit is the API's, where the two share a port.
        router.route().order(RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT + 1).handler(context -> {
            if (port.isForConsole(context)) {
                context.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, largest.asLongValue());
            }
            context.next();
        });
    }

    @Override
    protected void refuse(RoutingContext context, int status, String detail) {
        context.response()
                .setStatusCode(status)
                .putHeader("Content-Type", "text/plain; charset=utf-8")
                .putHeader("Cache-Control", "no-store")
                .end(detail);
    }
}
