package io.waymark.export.sunset;

import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.export.job.Job;
import io.waymark.export.job.Jobs;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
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
    /**
     * One run of an {@link IdleRule}.
     *
     * @param examined links that were old enough
     * @param sample the first few idle links
     */
    public record RetirementRun(
            UUID id,
            Job.State state,
            Instant idleFrom,
            Instant idleTo,
            Instant endsAt,
            boolean dryRun,
            long examined,
            long idle,
            List<String> sample,
            @Nullable String error) {
        static RetirementRun of(Job job) {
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

    /** Newest first. */
    public record RetirementRuns(List<RetirementRun> retirements) {}

    /** How many links no longer have an end date. */
    public record Reinstated(long links) {}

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
        return RetirementRun.of(retirement.request(Fields.required("body", rule)));
    }

    @GET
    @Operation(operationId = "listRetirements", summary = "List retirements and their dry runs")
    public RetirementRuns list() {
        return new RetirementRuns(
                jobs.ofKind(Retirement.KIND).stream().map(RetirementRun::of).toList());
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getRetirement", summary = "See how a retirement went")
    public RetirementRun get(@RestPath String id) {
        return RetirementRun.of(jobs.find(Retirement.KIND, id));
    }

    @DELETE
    @Operation(operationId = "reinstateRetiredLinks", summary = "Bring every retired link back")
    public Reinstated undo() throws IOException {
        return new Reinstated(retirement.undo());
    }
}
