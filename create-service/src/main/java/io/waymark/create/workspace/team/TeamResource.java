package io.waymark.create.workspace.team;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.TeamsApi.InvitationView;
import io.waymark.contract.access.TeamsApi.RoleChoice;
import io.waymark.contract.access.TeamsApi.TeamList;
import io.waymark.contract.access.TeamsApi.TeamName;
import io.waymark.contract.access.TeamsApi.TeamView;
import io.waymark.core.input.Input;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Workspaces that people make here. The path names the team, so the workspace header plays no part. */
@Path("/api/v1/teams")
@Tag(name = "Teams")
@Requires(Permission.ADMINISTER)
public class TeamResource {
    private final CurrentCaller current;
    private final Teams teams;
    private final Invitations invitations;

    TeamResource(CurrentCaller current, Teams teams, Invitations invitations) {
        this.current = current;
        this.teams = teams;
        this.invitations = invitations;
    }

    @GET
    @Operation(operationId = "listTeams", summary = "List the caller's teams")
    public Uni<TeamList> list() {
        return teams.of(current.get()).map(TeamList::new);
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @APIResponse(
            responseCode = "201",
            description = "The team.",
            content = @Content(schema = @Schema(implementation = TeamView.class)))
    @Operation(operationId = "createTeam", summary = "Make a team, and become its owner")
    public Uni<TeamView> create(@Nullable TeamName body) {
        return teams.make(current.get(), StrictJson.requireBody(body).name());
    }

    @GET
    @Path("/{id}")
    @Operation(operationId = "getTeam", summary = "Show a team's members and open invitations")
    public Uni<TeamView> get(@RestPath String id) {
        return teams.get(current.get(), id);
    }

    @PATCH
    @Path("/{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "renameTeam", summary = "Rename a team")
    public Uni<TeamView> rename(@RestPath String id, @Nullable TeamName body) {
        return teams.rename(current.get(), id, StrictJson.requireBody(body).name());
    }

    @DELETE
    @Path("/{id}")
    @APIResponse(responseCode = "204", description = "Deleted.")
    @Operation(operationId = "deleteTeam", summary = "Delete a team that has no links or domains, and revoke its keys")
    public Uni<Void> delete(@RestPath String id) {
        return teams.delete(current.get(), id);
    }

    @PUT
    @Path("/{id}/members/{account}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "setMemberRole",
            summary = "Change a member's role",
            description = "An operator can add any account this way.")
    public Uni<TeamView> setRole(@RestPath String id, @RestPath String account, @Nullable RoleChoice body) {
        return teams.setRole(current.get(), id, account, roleIn(body));
    }

    @DELETE
    @Path("/{id}/members/{account}")
    @APIResponse(responseCode = "204", description = "Removed. Every service knows within the revocation deadline.")
    @Operation(operationId = "removeMember", summary = "Remove a member, or leave")
    public Uni<Void> remove(@RestPath String id, @RestPath String account) {
        return teams.remove(current.get(), id, account);
    }

    @POST
    @Path("/{id}/invitations")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @APIResponse(
            responseCode = "201",
            description = "The link to pass on.",
            content = @Content(schema = @Schema(implementation = InvitationView.class)))
    @Operation(operationId = "invite", summary = "Make a link that lets one person in, within 7 days")
    public Uni<InvitationView> invite(@RestPath String id, @Nullable RoleChoice body) {
        return invitations.make(current.get(), id, roleIn(body));
    }

    @DELETE
    @Path("/{id}/invitations/{invitation}")
    @APIResponse(responseCode = "204", description = "Withdrawn.")
    @Operation(operationId = "withdrawInvitation", summary = "Withdraw an invitation")
    public Uni<Void> withdraw(@RestPath String id, @RestPath UUID invitation) {
        return invitations.withdraw(current.get(), id, invitation);
    }

    private static MemberRole roleIn(@Nullable RoleChoice body) {
        return MemberRole.parse(
                Input.field("role", StrictJson.requireBody(body).role()).requiredLine(20));
    }
}
