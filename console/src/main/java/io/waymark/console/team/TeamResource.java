package io.waymark.console.team;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.viewer.PreferenceResource;
import io.waymark.console.viewer.Viewer;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.TeamsApi;
import io.waymark.contract.access.TeamsApi.InvitationView;
import io.waymark.contract.access.TeamsApi.RoleChoice;
import io.waymark.contract.access.TeamsApi.TeamName;
import io.waymark.contract.access.TeamsApi.TeamView;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.core.url.PathSegment;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** The viewer's teams, and their members. */
@Path("/")
public class TeamResource {
    private static final List<String> ROLES = List.of("editor", "viewer", "owner");

    private final Api api;
    private final Screen screen;
    private final Viewer viewer;
    private final PreferenceResource preferences;

    TeamResource(Api api, Screen screen, Viewer viewer, PreferenceResource preferences) {
        this.api = api;
        this.screen = screen;
        this.viewer = viewer;
        this.preferences = preferences;
    }

    @GET
    @Path("/teams")
    public Response list() {
        return screen.page("team/list").with("teams", teams().list().teams()).show();
    }

    @POST
    @Path("/teams")
    public Response create(Form form) {
        TeamView team = teams().create(new TeamName(form.required("name")));
        viewer.workspacesChanged();
        return preferences.enter(team.id(), "/teams/" + PathSegment.encode(team.id()));
    }

    @GET
    @Path("/teams/{id}")
    public Response show(String id) {
        TeamView team = teams().get(id);
        List<String> owners = team.members().stream()
                .filter(member -> member.role() == MemberRole.OWNER)
                .map(member -> member.account())
                .toList();
        return screen.page("team/team")
                .with("onlyOwner", owners.size() == 1 ? owners.get(0) : "")
                .with("team", team)
                .with("owns", team.role() == MemberRole.OWNER)
                .with("roles", ROLES)
                .show();
    }

    @POST
    @Path("/teams/{id}")
    public Response rename(String id, Form form) {
        TeamView team = teams().rename(id, new TeamName(form.required("name")));
        viewer.workspacesChanged();
        return screen.doneAt("/teams/" + PathSegment.encode(id), "The team is now called %s.", team.name());
    }

    @POST
    @Path("/teams/{id}/delete")
    public Response delete(String id) {
        teams().delete(id);
        viewer.workspacesChanged();
        return screen.doneAt("/teams", "The team is deleted.");
    }

    @POST
    @Path("/teams/{id}/members/{account}")
    public Response setRole(String id, String account, Form form) {
        teams().setRole(id, account, new RoleChoice(form.required("role")));
        return screen.done("The role is saved.");
    }

    @POST
    @Path("/teams/{id}/members")
    public Response add(String id, Form form) {
        return setRole(id, form.required("account").replaceFirst("^user:", ""), form);
    }

    @POST
    @Path("/teams/{id}/members/{account}/remove")
    public Response remove(String id, String account) {
        teams().remove(id, account);
        viewer.workspacesChanged();
        return account.equals(viewer.account())
                ? screen.doneAt("/teams", "You have left the team.")
                : screen.done("The member is removed.");
    }

    @POST
    @Path("/teams/{id}/invitations")
    public Response invite(String id, Form form) {
        InvitationView made = teams().invite(id, new RoleChoice(form.required("role")));
        return screen.part("team/invited").with("made", made).showAndRaise("invited");
    }

    @POST
    @Path("/teams/{id}/invitations/{invitation}/withdraw")
    public Response withdraw(String id, String invitation) {
        teams().withdraw(id, invitation);
        return screen.done("The invitation is withdrawn.");
    }

    @GET
    @Path("/invitation")
    public Response offer() {
        return screen.page("team/offer")
                .with("offer", teams().check(new Secret(screen.query().text("secret"))))
                .show();
    }

    @POST
    @Path("/invitation")
    public Response accept(Form form) {
        TeamView team = teams().accept(new Secret(form.text("secret")));
        viewer.workspacesChanged();
        return preferences.enter(team.id(), "/links");
    }

    private TeamsApi teams() {
        return api.personal(TeamsApi.class);
    }
}
