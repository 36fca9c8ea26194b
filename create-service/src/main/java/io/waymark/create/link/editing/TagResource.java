package io.waymark.create.link.editing;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import io.waymark.contract.link.LinkJobsApi.LinkJob;
import io.waymark.contract.link.LinkJobsApi.NewLinkJob;
import io.waymark.contract.link.LinkJobsApi.TagList;
import io.waymark.contract.link.LinkJobsApi.TagRename;
import io.waymark.core.input.Input;
import io.waymark.create.link.LinkFields;
import io.waymark.create.link.listing.LinkFinder;
import io.waymark.platform.ClientAddress;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/tags")
@Tag(name = "Tags")
@Requires(Permission.READ)
public class TagResource {
    private final CurrentCaller current;
    private final ClientAddress clients;
    private final LinkJobs jobs;
    private final LinkFinder finder;

    TagResource(CurrentCaller current, ClientAddress clients, LinkJobs jobs, LinkFinder finder) {
        this.current = current;
        this.clients = clients;
        this.jobs = jobs;
        this.finder = finder;
    }

    @GET
    @Operation(operationId = "listTags", summary = "List tags with their counts, most used first")
    public Uni<TagList> list() {
        return finder.tags(current.get().workspace()).map(TagList::new);
    }

    @POST
    @Path("{tag}/rename")
    @Consumes(MediaType.APPLICATION_JSON)
    @Requires(Permission.MANAGE)
    @ResponseStatus(202)
    @Operation(operationId = "renameTag", summary = "Rename a tag, or merge it into another")
    @APIResponse(
            responseCode = "202",
            description = "The job that does it.",
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = LinkJob.class)))
    public LinkJob rename(@RestPath String tag, @Context HttpServerRequest request, @Nullable TagRename rename) {
        String to = Input.field("to", StrictJson.requireBody(rename).to()).requiredLine(LinkFields.LONGEST_TAG);
        return jobs.start(
                current.get(),
                clients.of(request),
                new NewLinkJob(LinkFilter.tagged(tag), "edit", null, List.of(to), List.of(tag)));
    }
}
