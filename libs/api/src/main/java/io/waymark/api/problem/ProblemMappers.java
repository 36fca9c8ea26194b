package io.waymark.api.problem;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.google.common.base.Throwables;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Gives every failure the shape of a problem document. What went wrong inside goes to the log, not to the client. */
@Singleton
public final class ProblemMappers {
    private static final Logger LOG = Logger.getLogger(ProblemMappers.class);

    /** For text that no check saw, as inside a cursor. */
    private static final List<String> UNSTORABLE_TEXT_STATES = List.of("22021", "22P05");

    /** Named beside {@code Throwable} to take precedence over the framework's own mappers for them. */
    @ServerExceptionMapper({
        Throwable.class,
        MismatchedInputException.class,
        WebApplicationException.class,
        NotFoundException.class
    })
    public Response respond(Throwable failure) {
        ProblemException known = explain(failure);
        Response.ResponseBuilder response = Response.status(known.problem().status())
                .type(Problem.MEDIA_TYPE)
                .header("Cache-Control", "no-store")
                .entity(known.problem());
        known.headers().forEach(response::header);
        return response.build();
    }

    private static ProblemException explain(Throwable failure) {
        List<Throwable> causes = Throwables.getCausalChain(failure);
        for (Throwable cause : causes) {
            if (cause instanceof ProblemException problem) {
                return problem;
            }
            if (cause instanceof InvalidInputException invalid) {
                return Problem.of(invalid).exception();
            }
            if (cause instanceof JsonProcessingException json) {
                return JsonProblems.of(json).exception();
            }
        }
        if (failure instanceof WebApplicationException refused
                && refused.getResponse().getStatus() < 500) {
            return of(refused).exception();
        }
        if (causes.stream().anyMatch(BodyLimits::brokeOff)) {
            return BodyLimits.brokenOff();
        }
        if (causes.stream().map(Outages::sqlState).anyMatch(UNSTORABLE_TEXT_STATES::contains)) {
            return ProblemType.MALFORMED
                    .with("The request holds text that can't be stored, such as a NUL character.")
                    .exception();
        }
        if (causes.stream().anyMatch(Outages::isOutage)) {
            LOG.warnf("A request failed because a server is unreachable: %s", Throwables.getRootCause(failure));
            return ProblemType.UNAVAILABLE
                    .with("A server that this call needs isn't answering. Try again shortly.")
                    .retryAfter(Duration.ofSeconds(5));
        }
        LOG.error("A request failed", failure);
        return ProblemType.FAULT
                .with("The service failed. Its log has the cause.")
                .exception();
    }

    private static Problem of(WebApplicationException refused) {
        int status = refused.getResponse().getStatus();
        // JAX-RS calls a parameter that it can't convert "not found".
        if (status == 404 && refused.getCause() != null) {
            return ProblemType.BAD_PARAMETER.with(
                    "A parameter can't be read: " + refused.getCause().getMessage());
        }
        return switch (status) {
            case 404 -> ProblemType.NOT_FOUND.with("There is no such route.");
            case 405 ->
                new ProblemType(405, "method-not-allowed", "Method not allowed")
                        .with("This route doesn't take that method.");
            case 406 ->
                new ProblemType(406, "not-acceptable", "Not acceptable")
                        .with("This route has no format that the Accept header allows.");
            case 413 -> ProblemType.TOO_LARGE.with("The body is larger than this route takes.");
            case 415 ->
                new ProblemType(415, "unsupported-media-type", "Unsupported media type")
                        .with("This route doesn't take that Content-Type. Most take application/json.");
            default -> ProblemType.MALFORMED.with("The request is malformed.");
        };
    }

    /** For a refusal before the request reaches a resource. */
    static void send(Problem problem, HttpServerResponse response) {
        response.setStatusCode(problem.status())
                .putHeader("Content-Type", Problem.MEDIA_TYPE)
                .end(Json.encode(problem));
    }
}
