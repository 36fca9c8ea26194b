package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.SessionsApi.LinkHolder;
import io.waymark.contract.account.SessionsApi.NewPassword;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.core.input.Input;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** For the holder of a one-time password link. */
@Path("/api/v1/password-links")
@Tag(name = "Accounts")
@Consumes(MediaType.APPLICATION_JSON)
@Requires(Permission.ANYONE)
public class PasswordLinkResource {
    private final PasswordLinks links;

    PasswordLinkResource(PasswordLinks links) {
        this.links = links;
    }

    @POST
    @Path("/check")
    @Operation(operationId = "checkPasswordLink", summary = "Find whose a password link is, without using it up")
    public Uni<LinkHolder> check(@Nullable Secret link) {
        return links.username(Secret.textOf(link)).map(LinkHolder::new);
    }

    @POST
    @Path("/use")
    @Operation(
            operationId = "choosePassword",
            summary = "Choose a password by a link, and sign in",
            description = "The account's other links and sessions end.")
    public Uni<Session> use(@Nullable NewPassword body) {
        NewPassword request = Input.required("secret", body);
        return links.use(Input.required("secret", request.secret()), AccountFields.password(request.password()));
    }
}
