package io.waymark.system.administration;

import static io.waymark.system.administration.Calls.WAYMARK;
import static io.waymark.system.administration.Calls.accept;
import static io.waymark.system.administration.Calls.admin;
import static io.waymark.system.administration.Calls.click;
import static io.waymark.system.administration.Calls.expect;
import static io.waymark.system.administration.Calls.finished;
import static io.waymark.system.administration.Calls.invitation;
import static io.waymark.system.administration.Calls.shorten;
import static io.waymark.system.administration.Calls.stats;
import static io.waymark.system.administration.Calls.suspend;
import static io.waymark.system.administration.Calls.team;
import static io.waymark.system.administration.Calls.workspaceOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.stack.installation.Database;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class TransfersIT {
    private static final String PATH = "/api/v1/transfers";

    private final User from = User.fresh("waymark-unlimited");
    private final User to = User.fresh();

    @Test
    void aLinkTakesItsHistoryAndStatsAlongAndLeavesNoneBehind() {
        Map<String, String> campaign = Map.of("campaign", "spring");
        String moved = WAYMARK.shorten(from, "https://example.org/first", campaign);
        String stays = WAYMARK.shorten(from, "https://example.org/stays", campaign);
        expect(
                200,
                WAYMARK.as(from)
                        .body(Map.of("url", "https://example.org/second"))
                        .patch("/api/v1/links/localhost/" + moved));
        click(moved, 3, "203.0.113.1");
        click(stays, 2, "203.0.113.2");
        await().until(() -> stats(WAYMARK.as(from), "workspace").getInt("clicks") == 5);

        JsonPath job = finished(
                User.ADMIN,
                PATH,
                Map.of(
                        "from",
                        workspaceOf(from),
                        "to",
                        workspaceOf(to),
                        "links",
                        List.of(name(moved), name("no-such"))));

        assertThat(List.of(job.getString("state"), job.getString("moved"), job.getString("refusals[0].code")))
                .containsExactly("done", "1", "no-such");
        expect(404, WAYMARK.as(from).get("/api/v1/links/localhost/" + moved));
        assertThat(expect(200, WAYMARK.as(to).get("/api/v1/links/localhost/" + moved + "/history"))
                        .getList("changes"))
                .hasSize(2);
        assertThat(stats(WAYMARK.as(to), "links/localhost/" + moved).getInt("totalClicks"))
                .isEqualTo(3);
        assertThat(figures(to)).containsExactly(3, 1, 1, 1);
        await().untilAsserted(() -> assertThat(figures(from)).containsExactly(2, 1, 1, 1));
        assertThat(expect(200, WAYMARK.as(to).get("/api/v1/audit?subject=localhost/" + moved))
                        .getList("events.action"))
                .containsExactly("link.moved-in");

        click(moved, 1, "203.0.113.1");
        finished(User.ADMIN, PATH, Map.of("from", workspaceOf(to), "to", workspaceOf(from)));
        await().untilAsserted(() -> assertThat(figures(from)).containsExactly(6, 2, 2, 2));
        assertThat(stats(WAYMARK.as(from), "campaigns/spring/clicked").getList("links.code"))
                .contains(moved, stays);
        assertThat(stats(WAYMARK.as(to), "workspace").getInt("clicks")).isZero();
        expect(404, WAYMARK.as(to).get("/api/v1/campaigns/spring"));
    }

    @Test
    @Tag("split")
    void clicksOnTheirWayFollowAndYearsOfThemMoveInSteps() {
        String code = WAYMARK.shorten(from, "https://example.org/");
        send(code, 1);
        await().until(() -> stats(WAYMARK.as(from), "workspace").getInt("clicks") == 1);
        WAYMARK.sql(Database.ANALYTICS).update("""
                WITH link AS (SELECT id FROM link_total WHERE code = ?),
                days AS (INSERT INTO daily SELECT subject, clicks, first_click, last_click, day - 100 - n, sampled, visitors, digest
                         FROM daily, generate_series(1, 2500) AS n WHERE subject = (TABLE link))
                INSERT INTO hourly SELECT subject, clicks, hour - 24 * (100 + n), kind, country, city, device, browser, os, referrer
                FROM hourly, generate_series(1, 2500) AS n WHERE subject = (TABLE link)""", code);

        finished(User.ADMIN, PATH, Map.of("from", workspaceOf(from), "to", workspaceOf(to)));
        send(code, 4);

        await().until(() -> stats(WAYMARK.as(to), "links/localhost/" + code).getInt("clicks") == 5);
        assertThat(stats(WAYMARK.as(from), "workspace").getInt("clicks")).isZero();
        assertThat(WAYMARK.sql(Database.ANALYTICS)
                        .number(
                                "SELECT sum(d.clicks)::bigint FROM daily d JOIN link_total t ON t.id = subject WHERE workspace = ?",
                                workspaceOf(to)))
                .isEqualTo(2505);
    }

    @Test
    void allLinksMoveWithTheirTakedownsButNoneToADomainThatTheTargetCannotUse() {
        String domain = "d" + Secrets.randomHex(4) + ".example";
        expect(
                201,
                admin().body(Map.of("name", domain, "workspace", workspaceOf(from)))
                        .post("/api/v1/domains"));
        expect(201, shorten(WAYMARK.as(from), Map.of("domain", domain, "code", "own")));
        String bad = WAYMARK.shorten(from, "https://example.org/bad");
        expect(
                200,
                admin().body(Map.of("reason", "Phishing")).post("/api/v1/abuse/links/localhost/" + bad + "/disable"));
        expect(
                200,
                WAYMARK.as(from)
                        .body(Map.of(
                                "campaign",
                                "send",
                                "links",
                                Collections.nCopies(2_100, Map.of("url", "https://example.org/"))))
                        .post("/api/v1/links/batch"));
        Map<String, String> all = Map.of("from", workspaceOf(from), "to", workspaceOf(to));

        JsonPath job = finished(User.ADMIN, PATH, all);

        assertThat(List.of(job.getInt("moved"), job.getInt("refused"))).containsExactly(2_101, 1);
        assertThat(job.getString("refusals[0].detail")).contains("can't use " + domain);
        assertThat(expect(200, WAYMARK.as(to).get("/api/v1/campaigns/send")).getInt("links"))
                .isEqualTo(2_100);
        expect(403, WAYMARK.as(to).post("/api/v1/links/localhost/" + bad + "/enable"));
        assertThat(Stream.of(from, to)
                        .map(user -> expect(200, admin().get("/api/v1/workspaces/" + workspaceOf(user)))
                                .getInt("takedowns")))
                .containsExactly(0, 1);
        assertThat(expect(200, WAYMARK.as(to).get("/api/v1/audit")).getList("events.action"))
                .containsExactly("transfer.started");

        expect(
                403,
                WAYMARK.as(from)
                        .body(Map.of("openTo", List.of(workspaceOf(to))))
                        .patch("/api/v1/domains/" + domain));
        expect(200, admin().body(Map.of("openTo", List.of(workspaceOf(to)))).patch("/api/v1/domains/" + domain));
        assertThat(finished(User.ADMIN, PATH, all).getInt("moved")).isOne();
        expect(
                200,
                WAYMARK.as(to)
                        .body(Map.of("url", "https://example.org/new"))
                        .patch("/api/v1/links/" + domain + "/own"));
        expect(201, shorten(WAYMARK.as(to), Map.of("domain", domain)));
        expect(403, WAYMARK.as(to).delete("/api/v1/domains/" + domain));
        expect(
                200,
                admin().body(Map.of("workspace", workspaceOf(to), "openTo", List.of()))
                        .patch("/api/v1/domains/" + domain));
        expect(422, shorten(WAYMARK.as(from), Map.of("domain", domain)));
    }

    @Test
    void anOwnerWhoCanEditTheTargetMayMoveLinksUnlessEitherIsSuspended() {
        String team = team(to);
        String own = workspaceOf(from);
        WAYMARK.as(from)
                .header("Idempotency-Key", "once")
                .body(Map.of("url", "https://example.org/"))
                .post("/api/v1/links")
                .then()
                .statusCode(201);
        expect(403, start(from, own, team));
        expect(403, start(from, own, workspaceOf(to)));
        expect(403, start(to, own, team));
        expect(422, start(User.ADMIN, own, "user:mistyped"));
        expect(200, accept(from, invitation(to, team, "editor")));

        assertThat(finished(from, PATH, Map.of("from", own, "to", team)).getInt("moved"))
                .isOne();

        WAYMARK.as(from)
                .header("Idempotency-Key", "once")
                .body(Map.of("url", "https://example.org/"))
                .post("/api/v1/links")
                .then()
                .statusCode(409);
        expect(403, start(from, team, own));
        expect(403, start(User.USER1, "group:team", workspaceOf(User.USER1)));
        suspend(team);
        expect(403, start(to, team, workspaceOf(to)));
        expect(403, start(from, own, team));
    }

    /** Clicks, visitors, links and links clicked. */
    private static List<Integer> figures(User user) {
        JsonPath stats = stats(WAYMARK.as(user), "campaigns/spring");
        return Stream.of("clicks", "visitors", "links", "linksClicked")
                .map(stats::getInt)
                .toList();
    }

    private void send(String code, int clicks) {
        long now = System.currentTimeMillis();
        Click click = new Click(
                now,
                "localhost",
                code,
                workspaceOf(from),
                "",
                "203.0.113.7",
                "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
                "",
                "",
                0);
        WAYMARK.topics()
                .send(
                        "clicks",
                        new ClickBatch(UUID.randomUUID(), now, 1, 0, Collections.nCopies(clicks, click)).encode());
    }

    private static Response start(User user, String from, String to) {
        return WAYMARK.as(user).body(Map.of("from", from, "to", to)).post(PATH);
    }

    private static Map<String, String> name(String code) {
        return Map.of("domain", "localhost", "code", code);
    }
}
