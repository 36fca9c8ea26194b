package io.waymark.console.adapter.yourls;

import io.waymark.console.adapter.KeyedCall;
import io.waymark.console.form.Form;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import org.jspecify.annotations.Nullable;

/** YOURLS's API. A parameter may be in the query, a form or a multipart body. */
@Path("/yourls-api.php")
public class YourlsResource {
    private final KeyedCall call;
    private final YourlsActions actions;

    YourlsResource(KeyedCall call, YourlsActions actions) {
        this.call = call;
        this.actions = actions;
    }

    @GET
    public Response get() {
        return answer(call.query()::text);
    }

    @POST
    @Consumes(MediaType.WILDCARD)
    public Response postWithQuery() {
        return get();
    }

    /** Naming one field makes the framework read them all. */
    @POST
    @Consumes({MediaType.APPLICATION_FORM_URLENCODED, MediaType.MULTIPART_FORM_DATA})
    public Response post(@RestForm @Nullable String action, @Context ServerRequestContext request) {
        Form query = call.query();
        return answer(name ->
                ((ResteasyReactiveRequestContext) request).getFormParameter(name, true, false) instanceof String sent
                        ? sent.strip()
                        : query.text(name));
    }

    private Response answer(UnaryOperator<String> parameter) {
        String format = parameter.apply("format");
        try {
            refuseIfGiven(
                    parameter,
                    "JSONP is not supported. Use format=json: any site may call this API.",
                    "callback",
                    "jsonp");
            ProblemType.BAD_PARAMETER.throwIf(
                    format.equals("jsonp"), "JSONP is not supported. Use format=json: any site may call this API.");
            refuseIfGiven(
                    parameter,
                    "Timed signatures are not supported. Give a Waymark API key as the signature, and no timestamp.",
                    "timestamp");
            if (parameter.apply("signature").isEmpty()) {
                refuseIfGiven(
                        parameter,
                        "Passwords are not supported. Give a Waymark API key as the signature.",
                        "username",
                        "password");
            }
            call.useKey(parameter.apply("signature"));
            return actions.run(parameter).in(format);
        } catch (ProblemException | InvalidInputException refused) {
            return YourlsAnswer.failure(KeyedCall.problemOf(refused)).in(format.equals("jsonp") ? "json" : format);
        }
    }

    private static void refuseIfGiven(UnaryOperator<String> parameter, String why, String... names) {
        ProblemType.BAD_PARAMETER.throwIf(
                Stream.of(names).anyMatch(name -> !parameter.apply(name).isEmpty()), why);
    }

    @ServerExceptionMapper
    public Response explain(Exception failure) {
        return YourlsAnswer.failure(KeyedCall.problemOf(failure)).in("");
    }
}
