package io.waymark.console.signin;

import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.account.LoginCode;
import io.waymark.contract.problem.ProblemType;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Confirms a {@code waymark login}. The command gets a sign-in of its own at the provider, so it outlasts this browser's. */
@Path(LoginCode.PAGE)
public class CommandLoginResource {
    private final Screen screen;
    private final ProviderSignIn provider;

    CommandLoginResource(Screen screen, ProviderSignIn provider) {
        this.screen = screen;
        this.provider = provider;
    }

    @GET
    public Response ask() {
        String hash = hashIn(screen.query());
        return screen.page("signin/command")
                .with("hash", hash)
                .with("code", LoginCode.shown(hash))
                .show();
    }

    @POST
    public Response confirm(Form form) {
        return Response.noContent()
                .header("HX-Redirect", provider.begin(LoginCode.PAGE + "/done", hashIn(form)))
                .build();
    }

    @GET
    @Path("/done")
    public Response done() {
        return screen.page("signin/command").with("hash", null).show();
    }

    private static String hashIn(Form form) {
        if (!LoginCode.isHash(form.text("login"))) {
            throw ProblemType.NOT_FOUND
                    .with("This address is incomplete. Copy all of it from the command.")
                    .exception();
        }
        return form.text("login");
    }
}
