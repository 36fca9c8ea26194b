package io.waymark.create.link.editing;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.create.link.LinkViews;
import io.waymark.create.link.OwnLinks;
import io.waymark.create.link.Redaction;
import io.waymark.platform.ClientAddress;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** One link, for its owner. */
@Path("/api/v1/links/{domain}/{code}")
@Tag(name = "Links")
@Requires(value = Permission.MANAGE, orLinkSecret = true)
public class LinkResource {
    private static final String IF_MATCH = "If-Match";
    private static final String CHANGED =
            "The link. A key without the read scope gets only its name and the fields that the call set.";
    private static final List<String> NAME = List.of("domain", "code", "shortUrl");
    private static final List<String> STATUS = List.of("status");

    private final CurrentCaller current;
    private final ClientAddress clients;
    private final OwnLinks own;
    private final EditLink edit;
    private final LinkViews views;
    private final Redaction redaction;
    private final ObjectMapper json;

    LinkResource(
            CurrentCaller current,
            ClientAddress clients,
            OwnLinks own,
            EditLink edit,
            LinkViews views,
            Redaction redaction,
            ObjectMapper json) {
        this.current = current;
        this.clients = clients;
        this.own = own;
        this.edit = edit;
        this.views = views;
        this.redaction = redaction;
        this.json = json;
    }

    @GET
    @Requires(value = Permission.READ, orLinkSecret = true)
    @Operation(operationId = "getLink", summary = "Get a link")
    public Uni<RestResponse<LinkView>> get(@PathParam("domain") String domain, @PathParam("code") String code) {
        return own.require(current.get(), domain, code).chain(views::of).map(LinkResource::ok);
    }

    @PATCH
    @Consumes({MediaType.APPLICATION_JSON, "application/merge-patch+json"})
    @Operation(
            operationId = "editLink",
            summary = "Edit a link",
            description = "With If-Match, 412 if it has changed since.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = LinkPatch.class)))
    @APIResponse(
            responseCode = "200",
            description = CHANGED,
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = LinkView.class)))
    public Uni<RestResponse<?>> patch(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @HeaderParam(IF_MATCH) @Nullable String ifMatch,
            HttpServerRequest request,
            byte @Nullable [] body)
            throws IOException {
        JsonNode sent = json.readTree(requireNonNullElse(body, new byte[0]));
        if (!sent.isObject()) {
            throw ProblemType.MALFORMED
                    .with("The body must be one JSON object.")
                    .exception();
        }
        LinkPatch patch = json.treeToValue(sent, LinkPatch.class);
        InetAddress source = clients.of(request);
        return change(
                        domain,
                        code,
                        (caller, link) -> edit.patch(caller, source, link, new IfMatch(ifMatch), patch, sent::has))
                .map(answer(ImmutableList.copyOf(sent.fieldNames())));
    }

    @POST
    @Path("/disable")
    @Operation(operationId = "disableLink", summary = "Show visitors that the link is paused")
    @APIResponse(
            responseCode = "200",
            description = CHANGED,
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = LinkView.class)))
    public Uni<RestResponse<?>> disable(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @HeaderParam(IF_MATCH) @Nullable String ifMatch) {
        return change(domain, code, (caller, link) -> edit.disable(caller, link, new IfMatch(ifMatch)))
                .map(answer(STATUS));
    }

    @POST
    @Path("/enable")
    @Operation(operationId = "enableLink", summary = "Let a disabled link redirect again")
    @APIResponse(
            responseCode = "200",
            description = CHANGED,
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = LinkView.class)))
    public Uni<RestResponse<?>> enable(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @HeaderParam(IF_MATCH) @Nullable String ifMatch) {
        return change(domain, code, (caller, link) -> edit.enable(caller, link, new IfMatch(ifMatch)))
                .map(answer(STATUS));
    }

    @DELETE
    @Operation(
            operationId = "deleteLink",
            summary = "Delete a link",
            description = "Wipes its data. Its code stays taken for ever.")
    @APIResponse(responseCode = "204", description = "Deleted.")
    public Uni<Void> delete(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @HeaderParam(IF_MATCH) @Nullable String ifMatch) {
        return change(domain, code, (caller, link) -> edit.delete(caller, link, new IfMatch(ifMatch)))
                .replaceWithVoid();
    }

    private Uni<LinkView> change(String domain, String code, BiFunction<Caller, Link, Uni<Link>> change) {
        Caller caller = current.get();
        return own.require(caller, domain, code)
                .chain(link -> change.apply(caller, link))
                .chain(views::of);
    }

    private Function<LinkView, RestResponse<?>> answer(List<String> fieldsSet) {
        if (!Redaction.appliesTo(current.get())) {
            return LinkResource::ok;
        }
        List<String> shown = Stream.concat(NAME.stream(), fieldsSet.stream()).toList();
        return link -> RestResponse.ok(redaction.keeping(shown, link));
    }

    private static RestResponse<LinkView> ok(LinkView link) {
        return LinkViews.respond(RestResponse.Status.OK, link).build();
    }
}
