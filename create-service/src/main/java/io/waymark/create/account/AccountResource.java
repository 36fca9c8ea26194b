package io.waymark.create.account;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.AccountList;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.NewIdentity;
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
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** People, for operators. A path names one by their id, username or e-mail address. */
@Path("/api/v1/accounts")
@Tag(name = "Accounts")
@Requires(Permission.OPERATE)
public class AccountResource {
    private final CurrentCaller current;
    private final ManageAccounts accounts;
    private final AccountViews views;

    AccountResource(CurrentCaller current, ManageAccounts accounts, AccountViews views) {
        this.current = current;
        this.accounts = accounts;
        this.views = views;
    }

    @GET
    @Operation(operationId = "listAccounts", summary = "List the people, oldest first")
    public Uni<AccountList> list(
            @Parameter(description = "Text in the name, e-mail address or id.") @RestQuery @Nullable String q,
            @RestQuery @Nullable String cursor) {
        return views.list(q, cursor);
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "addAccount", summary = "Add a built-in account")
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
    @Path("/{account}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "changeAccount",
            summary = "Change a person's roles or groups, or deactivate or activate them",
            description =
                    "It binds every service within the revocation deadline. Deactivation also ends the person's sessions, their invitations and the API keys of their own workspace. The answer lists the team keys that they made.")
    public Uni<AccountView> change(@PathParam("account") String account, @Nullable AccountChange change) {
        return accounts.change(current.get(), account, requireNonNullElse(change, new AccountChange(null, null, null)));
    }

    @POST
    @Path("/{account}/identities")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "attachIdentity", summary = "Let another identity at a provider sign in as this person")
    public Uni<AccountView> attach(@PathParam("account") String account, @Nullable NewIdentity identity) {
        return accounts.attach(current.get(), account, StrictJson.requireBody(identity));
    }

    @POST
    @Path("/{account}/reset")
    @Operation(operationId = "resetAccount", summary = "End a person's password and sessions, and make them a new link")
    public Uni<PasswordLink> reset(@PathParam("account") String account) {
        return accounts.reset(current.get(), account);
    }
}
