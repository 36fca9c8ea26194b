package io.waymark.api.problem;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.waymark.contract.problem.ProblemType;
import io.waymark.platform.http.RequestHeads;
import io.waymark.platform.http.SharedPort;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Answers a bad request line or bad headers with a problem document. */
@Singleton
final class HeadProblems extends RequestHeads {
    void install(@Observes Router router, SharedPort port) {
        installOn(router, port::isForApi);
    }

    @Override
    protected void refuse(RoutingContext context, int status, String detail) {
        ProblemType type = switch (status) {
            case 414 -> new ProblemType(414, "uri-too-long", "The URL is too long");
            case 431 -> new ProblemType(431, "headers-too-large", "The headers are too large");
            default -> ProblemType.MALFORMED;
        };
        ProblemMappers.send(type.with(detail), context.response());
    }
}
