package io.waymark.contract.internal;

import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.AccountList;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.NewIdentity;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/** What whoever holds the installation's secrets may do to built-in accounts, with no login. */
@Path(HostAccountsApi.PATH)
public interface HostAccountsApi {
    String PATH = "/internal/v1/accounts";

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

    @POST
    @Path("{username}/trial-login")
    TrialLogin trialLogin(@PathParam("username") String username);

    @POST
    @Path("first-steps")
    FirstSteps firstSteps();

    /** The token is good for eight hours. */
    record TrialLogin(String token, String password) {}

    /** There is a new link for {@code admin} only while that account is active and has no password. */
    record FirstSteps(boolean trialUsers, @Nullable PasswordLink adminLink) {}
}
