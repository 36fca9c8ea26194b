package io.waymark.system.administration;

import static io.waymark.system.administration.Calls.CACHES;
import static io.waymark.system.administration.Calls.WAYMARK;
import static io.waymark.system.administration.Calls.accept;
import static io.waymark.system.administration.Calls.admin;
import static io.waymark.system.administration.Calls.expect;
import static io.waymark.system.administration.Calls.in;
import static io.waymark.system.administration.Calls.invitation;
import static io.waymark.system.administration.Calls.member;
import static io.waymark.system.administration.Calls.shorten;
import static io.waymark.system.administration.Calls.stats;
import static io.waymark.system.administration.Calls.suspend;
import static io.waymark.system.administration.Calls.team;
import static io.waymark.system.administration.Calls.workspaceOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.testkit.User;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class TeamsIT {
    private final User owner = User.fresh();
    private final String team = team(owner);
    private final String path = "/api/v1/teams/" + team;

    @Test
    void eachRoleMayDoItsShareAndAnInvitationWorksOnce() {
        User editor = User.fresh();
        Map<String, String> invitation = invitation(owner, team, "editor");
        expect(409, accept(owner, invitation));
        assertThat(expect(200, WAYMARK.as(owner).body(invitation).post("/api/v1/invitations/check"))
                        .getString("memberOf"))
                .isEqualTo(team);
        JsonPath offer = expect(200, WAYMARK.as(editor).body(invitation).post("/api/v1/invitations/check"));
        assertThat(offer.getString("invitedBy")).isEqualTo(owner.name());
        assertThat(offer.getString("memberOf")).isNull();
        expect(200, accept(editor, invitation));
        expect(404, accept(User.fresh(), invitation));
        User viewer = member(owner, team, "viewer");

        String code = expect(201, shorten(in(team, editor), Map.of())).getString("code");

        expect(403, shorten(in(team, viewer), Map.of()));
        assertThat(expect(200, in(team, viewer).get("/api/v1/links/localhost/" + code))
                        .getString("createdByName"))
                .isEqualTo(editor.name());
        expect(403, WAYMARK.as(editor).body(Map.of("role", "owner")).post(path + "/invitations"));
        expect(403, WAYMARK.as(editor).body(Map.of("role", "owner")).put(path + "/members/" + editor.subject()));
        expect(404, WAYMARK.as(User.fresh()).get(path));
        expect(409, WAYMARK.as(owner).delete(path + "/members/" + owner.subject()));
        expect(409, WAYMARK.as(owner).delete(path));
        assertThat(expect(200, WAYMARK.as(viewer).get(path)).getList("members.role"))
                .containsExactlyInAnyOrder("owner", "editor", "viewer");

        invitation(member(owner, team, "owner"), team, "viewer");
        JsonPath steppedDown =
                expect(200, WAYMARK.as(owner).body(Map.of("role", "editor")).put(path + "/members/" + owner.subject()));
        assertThat(steppedDown.getString("role")).isEqualTo("editor");
        assertThat(steppedDown.getList("invitations")).isEmpty();
    }

    @Test
    void aRemovedOwnerLosesEveryServiceAndTheirInvitations() {
        User second = member(owner, team, "owner");
        Map<String, String> wayBack = invitation(second, team, "owner");
        stats(in(team, second), "workspace");

        expect(204, WAYMARK.as(owner).delete(path + "/members/" + second.subject()));

        expect(404, WAYMARK.as(second).body(Map.of("role", "owner")).post(path + "/invitations"));
        expect(404, accept(second, wayBack));
        await().atMost(CACHES)
                .until(() -> in(team, second).get("/api/v1/stats/workspace").statusCode() == 403
                        && in(team, second).get("/api/v1/links").statusCode() == 403);
    }

    @Test
    void aGroupAndATeamNeverClaimEachOthersWorkspace() {
        String groups = expect(201, shorten(in("team", User.USER1), Map.of())).getString("code");

        expect(404, in(team, owner).get("/api/v1/links/localhost/" + groups));
        expect(403, in("team", owner).get("/api/v1/links"));
        expect(403, in(team, User.freshIn(team)).get("/api/v1/links"));
    }

    @Test
    void aPersonsTeamsAreCappedAndShareTheirQuota() {
        expect(200, admin().body(Map.of("dailyLinks", 2)).put("/api/v1/workspaces/" + workspaceOf(owner) + "/limit"));
        expect(201, shorten(WAYMARK.as(owner), Map.of()));
        expect(201, shorten(in(team, member(owner, team, "editor")), Map.of()));
        String second = team(owner);
        expect(429, shorten(in(second, owner), Map.of()));

        IntStream.range(2, 10).forEach(i -> team(owner));
        expect(409, WAYMARK.as(owner).body(Map.of("name", "eleventh")).post("/api/v1/teams"));
        expect(204, WAYMARK.as(owner).delete("/api/v1/teams/" + second));
        team(owner);
        expect(403, WAYMARK.as(User.UNVERIFIED).body(Map.of("name", "x")).post("/api/v1/teams"));
    }

    @Test
    void invitationsLapseWithTimeAndWithASuspension() {
        Map<String, String> old = invitation(owner, team, "editor");
        WAYMARK.sql(Database.MAPPING)
                .update("UPDATE invitation SET expires_at = now() - interval '1 minute' WHERE team_id = ?", team);
        User invited = User.fresh();
        expect(404, accept(invited, old));
        Map<String, String> open = invitation(owner, team, "editor");

        suspend(workspaceOf(owner));

        expect(404, accept(invited, open));
        expect(403, WAYMARK.as(owner).body(Map.of("role", "editor")).post(path + "/invitations"));
        expect(403, WAYMARK.as(owner).body(Map.of("name", "another")).post("/api/v1/teams"));
    }
}
