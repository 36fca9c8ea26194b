package io.waymark.analytics.recount;

import static java.util.Objects.requireNonNullElse;

import io.waymark.analytics.parameter.TimeRange;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.StatsApi.NewRecount;
import io.waymark.contract.stats.StatsApi.Recount;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/stats/recounts")
@Requires(Permission.OPERATE)
@Tag(name = "Stats")
public class RecountResource {
    private final Recounts recounts;

    RecountResource(Recounts recounts) {
        this.recounts = recounts;
    }

    @POST
    @ResponseStatus(202)
    @Operation(operationId = "startRecount", summary = "Class a range of clicks again by the present rules")
    @APIResponse(responseCode = "202", description = "The recount has begun.")
    public Recount start(@Nullable NewRecount range) {
        NewRecount given = requireNonNullElse(range, new NewRecount(null, null));
        return view(recounts.start(TimeRange.required(given.from(), given.to())));
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getRecount", summary = "Read a recount's progress")
    public Recount get(@RestPath UUID id) {
        return recounts.find(id)
                .map(RecountResource::view)
                .orElseThrow(() ->
                        ProblemType.NOT_FOUND.with("There is no such recount.").exception());
    }

    private static Recount view(Job job) {
        return new Recount(
                job.id(),
                Instant.ofEpochMilli(job.from()),
                Instant.ofEpochMilli(job.to()),
                job.state(),
                job.progress(),
                job.clicksRead(),
                job.clicksChanged());
    }
}
