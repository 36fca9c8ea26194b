package io.waymark.create.account;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.AccountList;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** Built-in accounts, for operators. */
@Path("/api/v1/accounts")
@Tag(name = "Accounts")
@Requires(Permission.OPERATE)
public class AccountResource {
    private final CurrentCaller current;
    private final ManageAccounts accounts;

    AccountResource(CurrentCaller current, ManageAccounts accounts) {
        this.current = current;
        this.accounts = accounts;
    }

    @GET
    @Operation(operationId = "listAccounts", summary = "List the built-in accounts by name")
    public Uni<AccountList> list() {
        return accounts.list().map(AccountList::new);
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "addAccount", summary = "Add a person")
    @ResponseStatus(201)
    @APIResponse(
            responseCode = "201",
            description = "The link to pass on to them.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = PasswordLink.class)))
    public Uni<PasswordLink> add(@Nullable NewAccount request) {
        return accounts.add(current.get(), requireNonNullElse(request, new NewAccount(null, null, null)));
    }

    @PATCH
    @Path("/{username}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "changeAccount",
            summary = "Change a person's roles or groups, or deactivate or activate them",
            description =
                    "It binds every service within the revocation deadline. Deactivation also ends the person's sessions, and the API keys of their own workspace.")
    public Uni<AccountView> change(@PathParam("username") String username, @Nullable AccountChange change) {
        return accounts.change(
                current.get(), username, requireNonNullElse(change, new AccountChange(null, null, null)));
    }

    @POST
    @Path("/{username}/reset")
    @Operation(operationId = "resetAccount", summary = "End a person's password and sessions, and make them a new link")
    public Uni<PasswordLink> reset(@PathParam("username") String username) {
        return accounts.reset(current.get(), username);
    }
}
