package io.waymark.create.workspace.key;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.AccessApi.ApiKeyList;
import io.waymark.contract.access.AccessApi.ApiKeyView;
import io.waymark.contract.access.AccessApi.NewApiKey;
import io.waymark.contract.access.Permission;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** API keys, for machines. A key belongs to its workspace, and is good at every service. */
@Path("/api/v1/keys")
@Tag(name = "API keys")
@Requires(Permission.ADMINISTER)
public class KeyResource {
    private final CurrentCaller current;
    private final ApiKeys keys;

    KeyResource(CurrentCaller current, ApiKeys keys) {
        this.current = current;
        this.keys = keys;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "createApiKey", summary = "Make an API key")
    @ResponseStatus(201)
    @APIResponse(
            responseCode = "201",
            description = "The key, which is never shown again.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ApiKeyView.class)))
    public Uni<ApiKeyView> create(@Nullable NewApiKey request) {
        return keys.make(current.get(), requireNonNullElse(request, new NewApiKey(null, null, null)));
    }

    @GET
    @Operation(operationId = "listApiKeys", summary = "List API keys, newest first")
    public Uni<ApiKeyList> list(@Parameter(description = "Every workspace's. For operators.") @RestQuery boolean all) {
        return keys.list(current.get(), all).map(ApiKeyList::new);
    }

    @DELETE
    @Path("/{id}")
    @Operation(
            operationId = "revokeApiKey",
            summary = "Revoke an API key",
            description = "Every service refuses it within ten seconds. An operator can revoke any.")
    @APIResponse(responseCode = "204", description = "Revoked.")
    public Uni<Void> revoke(@PathParam("id") UUID id) {
        return keys.revoke(current.get(), id);
    }
}
