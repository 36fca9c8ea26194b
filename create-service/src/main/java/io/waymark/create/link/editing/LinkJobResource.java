package io.waymark.create.link.editing;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import io.waymark.contract.link.LinkJobsApi.LinkJob;
import io.waymark.contract.link.LinkJobsApi.LinkJobList;
import io.waymark.contract.link.LinkJobsApi.MatchCount;
import io.waymark.contract.link.LinkJobsApi.NewLinkJob;
import io.waymark.create.link.listing.LinkFinder;
import io.waymark.platform.ClientAddress;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/link-jobs")
@Tag(name = "Changing many links")
@Requires(Permission.READ)
public class LinkJobResource {
    private final CurrentCaller current;
    private final ClientAddress clients;
    private final LinkJobs jobs;
    private final LinkFinder finder;

    LinkJobResource(CurrentCaller current, ClientAddress clients, LinkJobs jobs, LinkFinder finder) {
        this.current = current;
        this.clients = clients;
        this.jobs = jobs;
        this.finder = finder;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Requires(Permission.MANAGE)
    @ResponseStatus(202)
    @Operation(
            operationId = "startLinkJob",
            summary = "Edit, disable, enable, expire or delete all the links that match a filter",
            description = "A key needs the read scope too.")
    @APIResponse(
            responseCode = "202",
            description = "The job. It survives restarts.",
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = LinkJob.class)))
    public LinkJob start(@Context HttpServerRequest request, @Nullable NewLinkJob job) {
        return jobs.start(current.get(), clients.of(request), StrictJson.requireBody(job));
    }

    @POST
    @Path("count")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "countLinks", summary = "Count the links that a job with this filter would reach")
    public Uni<MatchCount> count(@Nullable LinkFilter filter) {
        return finder.count(current.get().workspace(), LinkJobs.checked(filter)).map(MatchCount::new);
    }

    @GET
    @Operation(operationId = "listLinkJobs", summary = "List the jobs of the last 30 days, newest first")
    public LinkJobList list() {
        return new LinkJobList(jobs.newest(current.get()));
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getLinkJob", summary = "Show a job's progress")
    public LinkJob get(@RestPath UUID id) {
        return jobs.require(current.get(), id);
    }
}
