package io.waymark.contract.account;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.MemberRole;
import io.waymark.core.input.Input;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Signing in and out. No call needs a token: its body holds the credential. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface SessionsApi {
    @POST
    @Path("sessions")
    Session signIn(SignIn request);

    @POST
    @Path("sessions/token")
    AccessToken token(Secret session);

    /** The same for a caller that may not block, on behalf of the browser at {@code source}. */
    @POST
    @Path("sessions/token")
    Uni<AccessToken> tokenFor(@HeaderParam("X-Forwarded-For") String source, Secret session);

    @POST
    @Path("sessions/end")
    SignedOut signOut(Secret session);

    @POST
    @Path("sessions/provider/start")
    ProviderRedirect startAtProvider(ProviderClient client);

    @POST
    @Path("sessions/provider")
    Session finishAtProvider(ProviderCode code);

    @POST
    @Path("password-links/check")
    LinkHolder check(Secret link);

    @POST
    @Path("password-links/use")
    Session choosePassword(NewPassword request);

    record SignIn(
            @Schema(required = true) @Nullable String username,
            @Schema(required = true) @Nullable String password) {}

    record Secret(@Schema(required = true) @Nullable String secret) {
        public static String textOf(@Nullable Secret body) {
            return Input.required("secret", body == null ? null : body.secret());
        }
    }

    @Schema(examples = "{\"secret\": \"$SECRET\", \"password\": \"$PASSWORD\"}")
    record NewPassword(
            @Schema(required = true, description = "The link's secret parameter.") @Nullable
            String secret,

            @Schema(required = true, description = "12 to 256 characters.") @Nullable
            String password) {}

    @Schema(description = "The console's client at the identity provider.")
    record ProviderClient(
            @Schema(required = true) @Nullable String id,

            @Schema(description = "Not needed to start.") @Nullable
            String secret,

            @Schema(required = true, examples = "https://console.example/signed-in") @Nullable
            String redirectUri) {}

    @Schema(description = "Send the browser to url. Keep the rest until it is back, and compare its state.")
    record ProviderRedirect(String url, String state, String verifier) {}

    @Schema(
            examples =
                    "{\"client\": {\"id\": \"$CLIENT_ID\", \"secret\": \"$CLIENT_SECRET\", \"redirectUri\": \"https://console.example/signed-in\"}, \"code\": \"$CODE\", \"verifier\": \"$VERIFIER\"}")
    record ProviderCode(
            @Schema(required = true) @Nullable ProviderClient client,
            @Schema(required = true) @Nullable String code,
            @Schema(required = true) @Nullable String verifier,

            @Schema(description = "For waymark login: the SHA-256, in hex, of a secret that is to open the session.")
            @Nullable
            String secretHash) {}

    record SignedOut(
            @Schema(description = "Where a browser ends its login at the identity provider too.", nullable = true)
            @Nullable
            String providerUrl) {}

    record LinkHolder(String username) {}

    record Session(
            @Schema(description = "Gets further tokens until the session ends. It is never shown again.")
            String secret,

            Instant expiresAt,
            AccessToken token) {}

    record AccessToken(
            @Schema(description = "Send it as Authorization: Bearer.")
            String accessToken,

            @Schema(description = "Seconds. Never more than the revocation deadline.")
            long expiresIn,

            String account,
            String name,

            @Schema(description = "Those beside the person's own.")
            List<NamedWorkspace> workspaces) {}

    record NamedWorkspace(
            String id,

            @Schema(description = "What to send as Waymark-Workspace.")
            String header,

            String name,
            MemberRole role) {}
}
