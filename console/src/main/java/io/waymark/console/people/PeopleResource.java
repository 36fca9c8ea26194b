package io.waymark.console.people;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.page.View;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.access.Role;
import io.waymark.contract.account.AccountsApi;
import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.NewIdentity;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import io.waymark.core.policy.Policy;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;

/** People, for operators. */
@Path("/operation/people")
public class PeopleResource {
    private static final List<String> ROLES =
            Stream.of(Role.values()).map(Policy::spelling).toList();

    private final Api api;
    private final Screen screen;

    PeopleResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        return screen.page("people/list")
                .with("roles", ROLES)
                .with("builtIn", api.anonymous(AccessApi.class).login().builtInAccounts())
                .with(
                        "page",
                        accounts()
                                .list(
                                        screen.query().optional("q"),
                                        screen.query().optional("cursor")))
                .show();
    }

    @POST
    public Response add(Form form) {
        PasswordLink link =
                accounts().add(new NewAccount(form.required("username"), form.all("roles"), form.items("groups")));
        return viewOf(link).showAndRaise("peopleChanged");
    }

    /** The list is not drawn again: for an operator who resets their own account, that would lose the link. */
    @POST
    @Path("/{id}/reset")
    public Response reset(String id) {
        return viewOf(accounts().reset(id)).show();
    }

    @POST
    @Path("/{id}")
    public Response change(String id, Form form) {
        AccountView account = accounts().change(id, new AccountChange(form.all("roles"), form.items("groups"), null));
        return screen.done("The roles and groups of %s are saved.", account.label());
    }

    @POST
    @Path("/{id}/deactivate")
    public Response deactivate(String id) {
        AccountView account = accounts().change(id, new AccountChange(null, null, false));
        return account.teamKeys().isEmpty()
                ? screen.done("%s is deactivated.", account.label())
                : screen.done(
                        "%s is deactivated. Team keys that they made, and that still work: %s.",
                        account.label(), account.teamKeys().size());
    }

    @POST
    @Path("/{id}/activate")
    public Response activate(String id) {
        return screen.done(
                "%s is active again.",
                accounts().change(id, new AccountChange(null, null, true)).label());
    }

    @POST
    @Path("/{id}/identities")
    public Response attach(String id, Form form) {
        return screen.done(
                "That identity now signs in as %s.",
                accounts()
                        .attach(id, new NewIdentity(form.required("subject"), null))
                        .label());
    }

    private View viewOf(PasswordLink link) {
        return screen.part("people/link").with("link", link);
    }

    private AccountsApi accounts() {
        return api.of(AccountsApi.class);
    }
}
