package io.waymark.analytics.history;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.StatsApi.PastVisit;
import io.waymark.contract.stats.StatsApi.PastVisits;
import io.waymark.contract.stats.StatsApi.VisitImportReport;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/stats/imported-visits")
@Requires(Permission.CREATE)
@Tag(name = "Imports")
public class VisitImportResource {
    private final VisitImport visits;
    private final CurrentCaller caller;
    private final Plan plan;

    VisitImportResource(VisitImport visits, CurrentCaller caller, Plan plan) {
        this.visits = visits;
        this.caller = caller;
        this.plan = plan;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "importVisits",
            summary = "Bring past visits from another shortener into the stats",
            description = "A visit that was sent before is not counted again.")
    public VisitImportReport importVisits(@Nullable PastVisits request) {
        // The answer tells which codes are the workspace's.
        caller.get().require(Permission.READ);
        ProblemType.CONFLICT.throwIf(!plan.countsClicks(), "The policy keeps no counts of clicks.");
        List<PastVisit> past =
                Input.required("visits", StrictJson.requireBody(request).visits());
        if (past.size() > PastVisits.MOST || past.stream().anyMatch(Objects::isNull)) {
            throw new InvalidInputException("visits", "Send a list of at most 2,000 visits.");
        }
        return visits.count(caller.get(), past);
    }
}
