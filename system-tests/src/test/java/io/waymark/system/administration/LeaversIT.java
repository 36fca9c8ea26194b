package io.waymark.system.administration;

import static io.waymark.system.administration.Calls.CACHES;
import static io.waymark.system.administration.Calls.WAYMARK;
import static io.waymark.system.administration.Calls.accept;
import static io.waymark.system.administration.Calls.admin;
import static io.waymark.system.administration.Calls.expect;
import static io.waymark.system.administration.Calls.in;
import static io.waymark.system.administration.Calls.invitation;
import static io.waymark.system.administration.Calls.key;
import static io.waymark.system.administration.Calls.stats;
import static io.waymark.system.administration.Calls.team;
import static io.waymark.system.administration.Calls.workspaceOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.waymark.testkit.User;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class LeaversIT {
    @Test
    void aDeactivationEndsTheirTokenAndOwnKeysListsTeamKeysAndLeavesTheLinks() {
        User leaver = User.fresh();
        String team = team(leaver);
        String code = WAYMARK.shorten(leaver, "https://example.org/printed");
        String own = key(WAYMARK.as(leaver), "read", "manage").getString("key");
        JsonPath teamKey = key(in(team, leaver), "read");
        Map<String, String> invitation = invitation(leaver, team, "owner");
        stats(WAYMARK.as(leaver), "workspace");
        assertThat(expect(200, admin().get("/api/v1/accounts?q=" + leaver.name()))
                        .getList("accounts.id"))
                .containsExactly(leaver.subject());
        assertThat(expect(200, admin().get("/api/v1/workspaces?q=" + leaver.name()))
                        .getList("workspaces.id"))
                .containsExactly(workspaceOf(leaver));

        JsonPath left = expect(
                200,
                admin().body(Map.of("active", false)).patch("/api/v1/accounts/" + leaver.name() + "@waymark.test"));

        assertThat(left.getList("teamKeys.id")).containsExactly(teamKey.getString("id"));
        expect(
                401,
                WAYMARK.bearing(own)
                        .body(Map.of("url", "https://example.org/other"))
                        .patch("/api/v1/links/localhost/" + code));
        assertThat(WAYMARK.as(leaver)
                        .body(Map.of("name", "last", "scopes", List.of("manage")))
                        .post("/api/v1/keys")
                        .statusCode())
                .isIn(401, 403);
        expect(404, accept(User.fresh(), invitation));
        await().atMost(CACHES)
                .until(() -> Stream.of("/api/v1/links", "/api/v1/stats/workspace")
                        .allMatch(route -> WAYMARK.as(leaver).get(route).statusCode() == 401));
        WAYMARK.visitor().get("/" + code).then().header("Location", "https://example.org/printed");

        expect(200, WAYMARK.bearing(teamKey.getString("key")).get("/api/v1/links"));
        assertThat(expect(200, admin().get("/api/v1/keys?all=true")).getList("keys.id"))
                .contains(teamKey.getString("id"));
        expect(204, admin().delete("/api/v1/keys/" + teamKey.getString("id")));
        expect(401, WAYMARK.bearing(teamKey.getString("key")).get("/api/v1/links"));
        User heir = User.fresh();
        workspaceOf(heir);
        expect(200, admin().body(Map.of("role", "owner")).put("/api/v1/teams/" + team + "/members/" + heir.subject()));
        expect(200, in(team, heir).get("/api/v1/links"));
        expect(409, admin().body(Map.of("active", false)).patch("/api/v1/accounts/" + User.ADMIN.subject()));
    }

    @Test
    void anOperatorSetsWhereTheDefaultDomainLeads() {
        String path = "/api/v1/domains/localhost";
        expect(
                403,
                WAYMARK.as(User.USER1)
                        .body(Map.of("homeUrl", "https://example.org/"))
                        .patch(path));
        try {
            expect(
                    200,
                    admin().body(Map.of("homeUrl", "https://example.org/home")).patch(path));

            await().until(() ->
                    "https://example.org/home".equals(WAYMARK.visitor().get("/").header("Location")));
            JsonPath list = expect(200, admin().get("/api/v1/domains?all=true"));
            assertThat(list.getString("defaultHomeUrl")).isEqualTo("https://example.org/home");
            assertThat(list.getList("domains.name")).doesNotContain("localhost");
            expect(404, admin().delete(path));
        } finally {
            expect(200, admin().body(Map.of("homeUrl", "")).patch(path));
            await().until(() -> WAYMARK.visitor().get("/").header("Location") == null);
        }
    }
}
