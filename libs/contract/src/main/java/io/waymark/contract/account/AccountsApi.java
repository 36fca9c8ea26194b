package io.waymark.contract.account;

import static java.util.Objects.requireNonNullElse;

import io.waymark.contract.access.AccessApi.ApiKeyView;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** People, as an operator manages them. An account is named by its id, its username or its e-mail address. */
@Path("/api/v1/accounts")
@Consumes(MediaType.APPLICATION_JSON)
public interface AccountsApi {
    @GET
    AccountList list(@QueryParam("q") @Nullable String text, @QueryParam("cursor") @Nullable String cursor);

    @POST
    PasswordLink add(NewAccount account);

    @PATCH
    @Path("{account}")
    AccountView change(@PathParam("account") String account, AccountChange change);

    @POST
    @Path("{account}/identities")
    AccountView attach(@PathParam("account") String account, NewIdentity identity);

    @POST
    @Path("{account}/reset")
    PasswordLink reset(@PathParam("account") String account);

    @Schema(name = "Account")
    record AccountView(
            @Schema(description = "The subject of the person's tokens. Their own workspace is user:<id>.")
            String id,

            @Schema(description = "Null until someone from release 1.0 calls again.", nullable = true) @Nullable
            String name,

            @Schema(description = "Only a built-in account has one.", nullable = true) @Nullable
            String username,

            @Schema(nullable = true) @Nullable String email,
            List<ProviderIdentity> identities,
            List<String> roles,
            List<String> groups,
            boolean active,
            boolean hasPassword,

            @Schema(description = "The account exists only while both public URLs are loopback ones.")
            boolean trial,

            Instant createdAt,

            @Schema(description = "To the hour.", nullable = true) @Nullable
            Instant lastSeenAt,

            @Schema(
                    description =
                            "The API keys that they made outside their own workspace. A deactivation leaves these working.")
            List<ApiKeyView> teamKeys) {
        public String label() {
            return requireNonNullElse(name, id);
        }
    }

    record ProviderIdentity(String issuer, String subject) {}

    record NewIdentity(
            @Schema(required = true, description = "The sub of the person's ID token.", examples = "00u1a2b3c4")
            @Nullable
            String subject,

            @Schema(description = "The present issuer, if left out.") @Nullable
            String issuer) {}

    record AccountList(
            List<AccountView> accounts,
            @Schema(nullable = true) @Nullable String nextCursor) {}

    record NewAccount(
            @Schema(required = true, examples = "editor1") @Nullable
            String username,

            @Schema(description = "Any of operator, moderator, creator and unlimited.") @Nullable
            List<String> roles,

            @Schema(description = "team makes an editor of that workspace, and team/viewers a viewer.") @Nullable
            List<String> groups) {}

    @Schema(description = "A field that is left out stays as it is. A list replaces the earlier one.")
    record AccountChange(
            @Nullable List<String> roles,
            @Nullable List<String> groups,
            @Nullable Boolean active) {}

    record PasswordLink(
            String username,

            @Schema(description = "Where the person chooses a password. It works once, and is never shown again.")
            String url,

            Instant expiresAt) {}
}
