package io.waymark.console.page;

import com.google.common.base.Strings;
import io.waymark.console.viewer.Viewer;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.Map;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Shows a failure: to a script as a message for its form, and to a browser as a page. */
@Singleton
public final class Failures {
    private static final Logger LOG = Logger.getLogger(Failures.class);

    private final Screen screen;
    private final Viewer viewer;

    Failures(Screen screen, Viewer viewer) {
        this.screen = screen;
        this.viewer = viewer;
    }

    @ServerExceptionMapper(
            value = {RuntimeException.class, IOException.class, NotFoundException.class},
            priority = Priorities.USER - 1)
    public Response explain(Exception failure) {
        if (failure instanceof ProblemException refused) {
            Problem problem = refused.problem();
            return show(problem.status(), Strings.nullToEmpty(problem.field()), problem.detailAtField());
        }
        if (failure instanceof InvalidInputException invalid) {
            return show(422, invalid.field(), invalid.detail());
        }
        if (failure instanceof WebApplicationException refused
                && refused.getResponse().getStatus() < 500) {
            return show(refused.getResponse().getStatus(), "", "The console has no such page.");
        }
        LOG.error("A page failed", failure);
        return show(500, "", "The console failed. Its log has the cause.");
    }

    private Response show(int status, String field, String english) {
        String detail = screen.wording().explain(english);
        if (viewer.request().getHeader("X-Requested-With") != null) {
            return Response.status(status)
                    .type(MediaType.APPLICATION_JSON_TYPE)
                    .entity(Map.of("field", field, "detail", detail))
                    .build();
        }
        return screen.part("frame/failure")
                .with("status", status)
                .with("detail", detail)
                .show(status);
    }
}
