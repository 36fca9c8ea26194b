package io.waymark.create.link.creation;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.admission.SpooledBody;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinkViewBuilder;
import io.waymark.contract.link.LinksApi.BatchResult;
import io.waymark.contract.link.LinksApi.BatchResults;
import io.waymark.contract.link.LinksApi.NewBatch;
import io.waymark.contract.link.NewLink;
import io.waymark.core.link.Link;
import io.waymark.core.url.PathSegment;
import io.waymark.create.link.LinkSecrets;
import io.waymark.create.link.LinkViews;
import io.waymark.create.workspace.CreationPolicy;
import io.waymark.platform.ClientAddress;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Takes bodies as bytes, so that a caller who may not create links is told so before anything about the body. */
@Path("/api/v1/links")
@Tag(name = "Links")
public class CreationResource {
    private static final String RETRY =
            "Makes a retry within 24 hours give the same links. Any text up to 255 characters.";

    private final CurrentCaller current;
    private final CreationPolicy creators;
    private final ClientAddress clients;
    private final CreationBodies bodies;
    private final BatchMemory memory;
    private final CreateLinks links;
    private final LinkViews views;
    private final LinkSecrets secrets;

    CreationResource(
            CurrentCaller current,
            CreationPolicy creators,
            ClientAddress clients,
            CreationBodies bodies,
            BatchMemory memory,
            CreateLinks links,
            LinkViews views,
            LinkSecrets secrets) {
        this.current = current;
        this.creators = creators;
        this.clients = clients;
        this.bodies = bodies;
        this.memory = memory;
        this.links = links;
        this.views = views;
        this.secrets = secrets;
    }

    @POST
    @Requires(Permission.ANYONE)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "createLink", summary = "Shorten a URL")
    @RequestBody(required = true, content = @Content(schema = @Schema(implementation = NewLink.class)))
    @APIResponse(
            responseCode = "201",
            description = "The link. It is durable, and redirects at once.",
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = LinkView.class)))
    public Uni<RestResponse<LinkView>> create(
            @Parameter(description = RETRY) @HeaderParam(IdempotencyKey.HEADER) @Nullable String key,
            HttpServerRequest request,
            byte @Nullable [] body) {
        Caller caller = current.get();
        creators.require(caller);
        return links.create(caller, clients.of(request), bodies.single(requireNonNullElse(body, new byte[0])), key)
                .map(items -> items.get(0).orThrow())
                .chain(link -> views.of(link)
                        .map(shown -> created(
                                caller.isAnonymous()
                                        ? LinkViewBuilder.builder(shown)
                                                .secret(secrets.of(link))
                                                .build()
                                        : shown)));
    }

    @POST
    @Path("/batch")
    @Requires(Permission.CREATE)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "createLinks",
            summary = "Shorten up to 10,000 URLs",
            description = "Answers in order. A bad item fails alone.")
    @RequestBody(required = true, content = @Content(schema = @Schema(implementation = NewBatch.class)))
    public BatchResults batch(
            @Parameter(description = RETRY) @HeaderParam(IdempotencyKey.HEADER) @Nullable String key,
            RoutingContext http)
            throws IOException {
        Caller caller = current.get();
        creators.require(caller);
        return results(memory.load(
                SpooledBody.of(http),
                json -> links.create(caller, clients.of(http.request()), bodies.batch(json), key)
                        .await()
                        .indefinitely()));
    }

    private BatchResults results(List<CreationItem<Link>> items) {
        Iterator<LinkView> shown =
                views.of(CreationItem.sound(items)).await().indefinitely().iterator();
        return new BatchResults(items.stream()
                .map(item -> new BatchResult(item.value() == null ? null : shown.next(), item.problem()))
                .toList());
    }

    private static RestResponse<LinkView> created(LinkView link) {
        return LinkViews.respond(RestResponse.Status.CREATED, link)
                .header(
                        "Location",
                        "/api/v1/links/" + PathSegment.encode(link.domain()) + "/" + PathSegment.encode(link.code()))
                .build();
    }
}
