package io.waymark.console.people;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.access.Role;
import io.waymark.contract.account.AccountsApi;
import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import io.waymark.core.policy.Policy;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;

/** Built-in accounts, for operators. */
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
                .with("accounts", accounts().list().accounts())
                .show();
    }

    @POST
    public Response add(Form form) {
        PasswordLink link =
                accounts().add(new NewAccount(form.required("username"), form.all("roles"), form.items("groups")));
        return Response.fromResponse(show(link))
                .header("HX-Trigger", "peopleChanged")
                .build();
    }

    /** The list is not drawn again: for an operator who resets their own account, that would lose the link. */
    @POST
    @Path("/{username}/reset")
    public Response reset(String username) {
        return show(accounts().reset(username));
    }

    @POST
    @Path("/{username}")
    public Response change(String username, Form form) {
        accounts().change(username, new AccountChange(form.all("roles"), form.items("groups"), null));
        return screen.done("The roles and groups of %s are saved.", username);
    }

    @POST
    @Path("/{username}/deactivate")
    public Response deactivate(String username) {
        accounts().change(username, new AccountChange(null, null, false));
        return screen.done("%s is deactivated.", username);
    }

    @POST
    @Path("/{username}/activate")
    public Response activate(String username) {
        accounts().change(username, new AccountChange(null, null, true));
        return screen.done("%s is active again.", username);
    }

    private Response show(PasswordLink link) {
        return screen.part("people/link").with("link", link).show();
    }

    private AccountsApi accounts() {
        return api.of(AccountsApi.class);
    }
}
