package io.waymark.contract.account;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Signing in to a built-in account. No call needs a token: its body holds the credential. */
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
    void signOut(Secret session);

    @POST
    @Path("password-links/check")
    LinkHolder check(Secret link);

    @POST
    @Path("password-links/use")
    Session choosePassword(NewPassword request);

    record SignIn(
            @Schema(required = true) @Nullable String username,
            @Schema(required = true) @Nullable String password) {}

    record Secret(@Schema(required = true) @Nullable String secret) {}

    record NewPassword(
            @Schema(required = true, description = "The link's secret parameter.") @Nullable
            String secret,

            @Schema(required = true, description = "12 to 256 characters.") @Nullable
            String password) {}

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

            String username,
            List<String> groups) {}
}
