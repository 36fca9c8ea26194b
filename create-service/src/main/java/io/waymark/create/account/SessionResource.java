package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.LoginCode;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.ProviderClient;
import io.waymark.contract.account.SessionsApi.ProviderCode;
import io.waymark.contract.account.SessionsApi.ProviderRedirect;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.account.SessionsApi.SignIn;
import io.waymark.contract.account.SessionsApi.SignedOut;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.account.provider.IdentityProvider;
import io.waymark.platform.ClientAddress;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import okhttp3.HttpUrl;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Signing in, with a password or at the identity provider, and out. */
@Path("/api/v1/sessions")
@Tag(name = "Accounts")
@Consumes(MediaType.APPLICATION_JSON)
@Requires(Permission.ANYONE)
public class SessionResource {
    private static final int LONGEST_VALUE = 8_000;

    private final IdentityProvider provider;
    private final ProviderSessions providerSessions;
    private final AccountStore store;
    private final PasswordSignIn passwords;
    private final Sessions sessions;
    private final ClientAddress clients;

    SessionResource(
            IdentityProvider provider,
            ProviderSessions providerSessions,
            AccountStore store,
            PasswordSignIn passwords,
            Sessions sessions,
            ClientAddress clients) {
        this.provider = provider;
        this.providerSessions = providerSessions;
        this.store = store;
        this.passwords = passwords;
        this.sessions = sessions;
        this.clients = clients;
    }

    @POST
    @Operation(operationId = "signIn", summary = "Sign in with a name and a password")
    public Uni<Session> signIn(@Nullable SignIn body, @Context HttpServerRequest http) {
        store.requireBuiltIn();
        SignIn request = Input.required("username", body);
        return passwords.signIn(
                Input.required("username", request.username()),
                Input.required("password", request.password()),
                clients.of(http));
    }

    @POST
    @Path("/provider/start")
    @Operation(
            operationId = "startProviderSignIn",
            summary = "Begin a sign-in at the identity provider, as the console does")
    public ProviderRedirect startAtProvider(@Nullable ProviderClient client) {
        return provider.start(checked(client));
    }

    @POST
    @Path("/provider")
    @Operation(operationId = "finishProviderSignIn", summary = "Trade the identity provider's code for a session")
    public Session finishAtProvider(@Nullable ProviderCode body) {
        ProviderCode request = StrictJson.requireBody(body);
        if (request.secretHash() != null && !LoginCode.isHash(request.secretHash())) {
            throw new InvalidInputException("secretHash", "This must be 64 hex digits in lower case.");
        }
        return providerSessions.begin(
                checked(request.client()),
                Input.field("code", request.code()).requiredLine(LONGEST_VALUE),
                Input.field("verifier", request.verifier()).requiredLine(LONGEST_VALUE),
                request.secretHash());
    }

    @POST
    @Path("/token")
    @Operation(operationId = "getSessionToken", summary = "Get a new access token from a session")
    public AccessToken token(@Nullable Secret session) {
        String secret = Secret.textOf(session);
        return store.areBuiltIn() ? sessions.token(secret).await().indefinitely() : providerSessions.token(secret);
    }

    @POST
    @Path("/end")
    @Operation(
            operationId = "signOut",
            summary = "End a session",
            description = "Its last token lapses within the revocation deadline.")
    public SignedOut end(@Nullable Secret session) {
        return new SignedOut(providerSessions.end(Secret.textOf(session)).orElse(null));
    }

    private static ProviderClient checked(@Nullable ProviderClient client) {
        ProviderClient given = Input.required("client", client);
        String redirectUri = Input.field("redirectUri", given.redirectUri()).requiredLine(LONGEST_VALUE);
        if (HttpUrl.parse(redirectUri) == null) {
            throw new InvalidInputException("redirectUri", "This is not an http or https URL.");
        }
        return new ProviderClient(
                Input.field("id", given.id()).requiredLine(LONGEST_VALUE),
                Input.field("secret", given.secret()).line(LONGEST_VALUE),
                redirectUri);
    }
}
