package io.waymark.contract.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.contract.account.SessionsApi.NamedWorkspace;
import io.waymark.contract.account.SessionsApi.Secret;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Workspaces that people make here, and their members. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface TeamsApi {
    @GET
    @Path("teams")
    TeamList list();

    @POST
    @Path("teams")
    TeamView create(TeamName name);

    @GET
    @Path("teams/{id}")
    TeamView get(@PathParam("id") String id);

    @PATCH
    @Path("teams/{id}")
    TeamView rename(@PathParam("id") String id, TeamName name);

    @DELETE
    @Path("teams/{id}")
    void delete(@PathParam("id") String id);

    @PUT
    @Path("teams/{id}/members/{account}")
    TeamView setRole(@PathParam("id") String id, @PathParam("account") String account, RoleChoice role);

    @DELETE
    @Path("teams/{id}/members/{account}")
    void remove(@PathParam("id") String id, @PathParam("account") String account);

    @POST
    @Path("teams/{id}/invitations")
    InvitationView invite(@PathParam("id") String id, RoleChoice role);

    @DELETE
    @Path("teams/{id}/invitations/{invitation}")
    void withdraw(@PathParam("id") String id, @PathParam("invitation") String invitation);

    @POST
    @Path("invitations/check")
    InvitationOffer check(Secret invitation);

    @POST
    @Path("invitations/accept")
    TeamView accept(Secret invitation);

    record TeamName(
            @Schema(required = true, examples = "Marketing") @Nullable
            String name) {}

    record RoleChoice(
            @Schema(
                    required = true,
                    enumeration = {"editor", "viewer", "owner"})
            @Nullable
            String role) {}

    record TeamList(List<NamedWorkspace> teams) {}

    @Schema(name = "Team")
    record TeamView(
            @Schema(description = "The workspace's id, which is also what Waymark-Workspace takes.")
            String id,

            String name,

            @Schema(description = "The caller's. An operator is an owner here.")
            MemberRole role,

            List<MemberView> members,
            @Schema(description = "Only for owners.") List<InvitationView> invitations) {}

    @Schema(name = "Member")
    record MemberView(String account, String name, MemberRole role, boolean active) {}

    @Schema(name = "Invitation")
    record InvitationView(
            UUID id,
            MemberRole role,
            Instant expiresAt,

            @Schema(description = "Only in the answer that makes it. It works once.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            String url) {}

    record InvitationOffer(
            String team,
            MemberRole role,
            String invitedBy,

            @Schema(description = "The team's id. Only for a caller who is a member already.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            String memberOf) {}
}
