package io.waymark.create.report;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.stats.SharesApi.NewShare;
import io.waymark.contract.stats.SharesApi.ShareList;
import io.waymark.contract.stats.SharesApi.ShareView;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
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

@Path("/api/v1/shares")
@Tag(name = "Shared figures")
@Requires(Permission.MANAGE)
public class ShareResource {
    private final CurrentCaller current;
    private final Shares shares;

    ShareResource(CurrentCaller current, Shares shares) {
        this.current = current;
        this.shares = shares;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(
            operationId = "createShare",
            summary = "Share a link's or a campaign's figures with anyone who has the address",
            description = "A key needs the read scope too.")
    @APIResponse(
            responseCode = "201",
            description = "The share.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ShareView.class)))
    public Uni<ShareView> create(@Nullable NewShare request) {
        return shares.make(current.get(), StrictJson.requireBody(request));
    }

    @GET
    @Operation(operationId = "listShares", summary = "List shares, newest first")
    public Uni<ShareList> list() {
        return shares.list(current.get()).map(ShareList::new);
    }

    @DELETE
    @Path("{id}")
    @Operation(operationId = "revokeShare", summary = "Revoke a share")
    @APIResponse(responseCode = "204", description = "Revoked.")
    public Uni<Void> revoke(@RestPath UUID id) {
        return shares.revoke(current.get(), id);
    }
}
