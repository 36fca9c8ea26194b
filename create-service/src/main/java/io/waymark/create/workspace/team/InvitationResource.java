package io.waymark.create.workspace.team;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.TeamsApi.InvitationOffer;
import io.waymark.contract.access.TeamsApi.TeamView;
import io.waymark.contract.account.SessionsApi.Secret;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** For the holder of an invitation. */
@Path("/api/v1/invitations")
@Tag(name = "Teams")
@Consumes(MediaType.APPLICATION_JSON)
@Requires(Permission.ADMINISTER)
public class InvitationResource {
    private final CurrentCaller current;
    private final Invitations invitations;

    InvitationResource(CurrentCaller current, Invitations invitations) {
        this.current = current;
        this.invitations = invitations;
    }

    @POST
    @Path("/check")
    @Operation(operationId = "checkInvitation", summary = "Show what an invitation offers, without using it")
    public Uni<InvitationOffer> check(@Nullable Secret invitation) {
        return invitations.check(current.get(), Secret.textOf(invitation));
    }

    @POST
    @Path("/accept")
    @Operation(operationId = "acceptInvitation", summary = "Join a team by an invitation")
    public Uni<TeamView> accept(@Nullable Secret invitation) {
        return invitations.accept(current.get(), Secret.textOf(invitation));
    }
}
