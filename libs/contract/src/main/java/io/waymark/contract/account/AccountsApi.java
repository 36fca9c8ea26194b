package io.waymark.contract.account;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Built-in accounts, as an operator manages them. */
@Path("/api/v1/accounts")
@Consumes(MediaType.APPLICATION_JSON)
public interface AccountsApi {
    @GET
    AccountList list();

    @POST
    PasswordLink add(NewAccount account);

    @PATCH
    @Path("{username}")
    AccountView change(@PathParam("username") String username, AccountChange change);

    @POST
    @Path("{username}/reset")
    PasswordLink reset(@PathParam("username") String username);

    @Schema(name = "Account")
    record AccountView(
            @Schema(description = "The subject of the person's tokens. Their own workspace is user:<id>.")
            String id,

            String username,
            List<String> roles,
            List<String> groups,
            boolean active,
            boolean hasPassword,

            @Schema(description = "The account exists only while both public URLs are loopback ones.")
            boolean trial,

            Instant createdAt) {}

    record AccountList(List<AccountView> accounts) {}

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
