package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.account.SessionsApi.SignIn;
import io.waymark.core.input.Input;
import io.waymark.platform.ClientAddress;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Signing in to a built-in account, and out. */
@Path("/api/v1/sessions")
@Tag(name = "Accounts")
@Consumes(MediaType.APPLICATION_JSON)
@Requires(Permission.ANYONE)
public class SessionResource {
    private final AccountStore store;
    private final PasswordSignIn passwords;
    private final Sessions sessions;
    private final ClientAddress clients;

    SessionResource(AccountStore store, PasswordSignIn passwords, Sessions sessions, ClientAddress clients) {
        this.store = store;
        this.passwords = passwords;
        this.sessions = sessions;
        this.clients = clients;
    }

    @POST
    @Operation(operationId = "signIn", summary = "Sign in with a name and a password")
    public Uni<Session> signIn(@Nullable SignIn body, @Context HttpServerRequest http) {
        store.requireInUse();
        SignIn request = Input.required("username", body);
        return passwords.signIn(
                Input.required("username", request.username()),
                Input.required("password", request.password()),
                clients.of(http));
    }

    @POST
    @Path("/token")
    @Operation(operationId = "getSessionToken", summary = "Get a new access token from a session")
    public Uni<AccessToken> token(@Nullable Secret session) {
        return sessions.token(textOf(session));
    }

    @POST
    @Path("/end")
    @Operation(
            operationId = "signOut",
            summary = "End a session",
            description = "Its last token lapses within the revocation deadline.")
    @APIResponse(responseCode = "204", description = "The session has ended, now or earlier.")
    public Uni<Void> end(@Nullable Secret session) {
        return sessions.end(textOf(session));
    }

    static String textOf(@Nullable Secret body) {
        return Input.required("secret", body == null ? null : body.secret());
    }
}
