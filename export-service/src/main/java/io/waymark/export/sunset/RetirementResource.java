package io.waymark.export.sunset;

import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.archive.IdleRule;
import io.waymark.contract.archive.SunsetApi.Reinstated;
import io.waymark.contract.archive.SunsetApi.RetirementRun;
import io.waymark.contract.archive.SunsetApi.RetirementRuns;
import io.waymark.core.input.Input;
import io.waymark.export.job.Job;
import io.waymark.export.job.Jobs;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/sunset/retirements")
@Requires(Permission.OPERATE)
@Tag(name = "Sunset")
public class RetirementResource {
    private final Retirement retirement;
    private final Jobs jobs;

    RetirementResource(Retirement retirement, Jobs jobs) {
        this.retirement = retirement;
        this.jobs = jobs;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @Operation(
            operationId = "retireIdleLinks",
            summary = "Give idle links a notice page and an end date, or count them")
    @APIResponse(responseCode = "202", description = "Queued")
    public RetirementRun retire(@Nullable IdleRule rule) {
        return view(retirement.request(Input.required("body", rule)));
    }

    @GET
    @Operation(operationId = "listRetirements", summary = "List retirements and their dry runs")
    public RetirementRuns list() {
        return new RetirementRuns(jobs.ofKind(Retirement.KIND).stream()
                .map(RetirementResource::view)
                .toList());
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getRetirement", summary = "See how a retirement went")
    public RetirementRun get(@RestPath String id) {
        return view(jobs.find(Retirement.KIND, id));
    }

    @DELETE
    @Operation(operationId = "reinstateRetiredLinks", summary = "Bring every retired link back")
    public Reinstated undo() throws IOException {
        return new Reinstated(retirement.undo());
    }

    private static RetirementRun view(Job job) {
        IdleRule rule = job.request(IdleRule.class);
        Retirement.Outcome outcome =
                job.result(Retirement.Outcome.class).orElse(new Retirement.Outcome(0, 0, List.of()));
        return new RetirementRun(
                job.id(),
                job.state(),
                rule.idleFrom(),
                rule.idleTo(),
                rule.endsAt(),
                rule.dryRun(),
                outcome.examined(),
                outcome.idle(),
                outcome.sample(),
                job.error());
    }
}
