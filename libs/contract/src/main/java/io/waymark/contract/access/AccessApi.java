package io.waymark.contract.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The caller, workspaces and API keys. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface AccessApi {
    @GET
    @Path("me")
    Me me();

    @GET
    @Path("login")
    DeviceLogin login();

    @GET
    @Path("workspaces")
    WorkspaceList workspaces(@QueryParam("q") @Nullable String text, @QueryParam("cursor") @Nullable String cursor);

    @GET
    @Path("keys")
    ApiKeyList keys(@QueryParam("all") boolean all);

    @POST
    @Path("keys")
    ApiKeyView createKey(NewApiKey key);

    @DELETE
    @Path("keys/{id}")
    void revokeKey(@PathParam("id") String id);

    /** An API key as the API shows it. */
    @Schema(name = "ApiKey")
    record ApiKeyView(
            UUID id,
            String name,

            @Schema(description = "The key's first characters.")
            String hint,

            List<String> scopes,
            String workspace,
            String createdBy,

            @Schema(description = "Only in a list.", nullable = true) @Nullable
            String createdByName,

            Instant createdAt,
            @Schema(nullable = true) @Nullable Instant expiresAt,

            @Schema(description = "Only in the answer that makes it.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            String key) {}

    /** A request for an API key. */
    @Schema(examples = "{\"name\": \"SMS gateway\", \"scopes\": [\"create\", \"read\"]}")
    record NewApiKey(
            @Schema(required = true, examples = "SMS gateway") @Nullable
            String name,

            @Schema(
                    required = true,
                    description =
                            "Any of read, create and manage; from an operator, also moderate and audit. None implies another.")
            @Nullable
            List<String> scopes,

            @Schema(format = "date-time", description = "Never, if left out.") @Nullable
            String expiresAt) {}

    record ApiKeyList(List<ApiKeyView> keys) {}

    record Me(
            String subject,

            @Schema(description = "The person's or the key's.")
            String name,

            @Schema(examples = "group:team") String workspace,
            List<String> permissions,

            @Schema(description = "Whether the policy, the sunset and moderators allow it now.")
            boolean mayCreate,

            @Schema(description = "What the policy still asks before it does.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            String needed,

            boolean suspended,

            @Schema(description = "Null if no limit applies.", nullable = true) @Nullable
            Long dailyLinkLimit) {}

    record ListedWorkspace(
            String id,
            @Schema(nullable = true) @Nullable String name,
            boolean suspended,
            @Schema(nullable = true) @Nullable Instant firstLinkAt) {}

    record WorkspaceList(
            List<ListedWorkspace> workspaces,
            @Schema(nullable = true) @Nullable String nextCursor) {}

    record DeviceLogin(
            @Schema(examples = "https://id.example.com/realms/waymark")
            String issuer,

            String clientId,
            String scope,

            @Schema(description = "If true there is no device login: sign in with POST /api/v1/sessions.")
            boolean builtInAccounts) {}
}
