package io.waymark.server.http;

import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import io.vertx.ext.web.RoutingContext;
import io.waymark.api.problem.ProblemMappers;
import io.waymark.console.page.Failures;
import io.waymark.platform.http.SharedPort;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** A failure is a page in the console, and a problem document in the API. */
@Singleton
public final class FailureAnswers {
    private final SharedPort port;
    private final Failures pages;
    private final ProblemMappers problems;

    FailureAnswers(SharedPort port, Failures pages, ProblemMappers problems) {
        this.port = port;
        this.pages = pages;
        this.problems = problems;
    }

    /** It names each type that either of them names, and goes before both. */
    @ServerExceptionMapper(
            value = {
                Throwable.class,
                RuntimeException.class,
                IOException.class,
                MismatchedInputException.class,
                WebApplicationException.class,
                NotFoundException.class
            },
            priority = Priorities.USER - 2)
    public Response answer(Throwable failure, RoutingContext request) {
        return port.isForConsole(request) && failure instanceof Exception shown
                ? pages.explain(shown)
                : problems.respond(failure);
    }
}
