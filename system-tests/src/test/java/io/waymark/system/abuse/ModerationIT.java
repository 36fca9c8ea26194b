package io.waymark.system.abuse;

import static io.waymark.system.abuse.Desk.eventually;
import static io.waymark.system.abuse.Desk.newHost;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.contract.internal.Ruling;
import io.waymark.core.link.Link;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ModerationIT {
    private final Waymark waymark = Waymark.shared();
    private final Desk desk = new Desk(waymark);

    @Test
    void aListedPathIsTakenDownAndRefusedUntilTheAllowlistWins() {
        String host = newHost();
        String listed = waymark.shorten(User.USER1, "https://www." + host + "/mallory/login");
        String neighbour = waymark.shorten(User.USER1, "https://" + host + "/alice");

        desk.post("/blocklist", Map.of("pattern", host + "/mallory"), 201);

        desk.awaitVisit(listed, 403);
        desk.awaitStatus(User.USER1, listed, "disabled");
        assertThat(desk.link(User.USER1, listed).getString("disabledReason")).contains("blocklist");
        assertThat(desk.get("/links/localhost/" + listed).getList("listedBy")).containsExactly("the moderators");
        desk.awaitVisit(neighbour, 302);
        String disguised = "HTTPS://" + host.toUpperCase(Locale.ROOT) + ".:8443/x/../%6dallory?a";
        eventually(() -> assertThat(desk.shorten(disguised).jsonPath().getString("detail"))
                .contains("blocklist"));
        waymark.as(User.USER1)
                .body(Map.of("url", disguised))
                .patch("/api/v1/links/localhost/" + neighbour)
                .then()
                .statusCode(422);
        JsonPath batch = waymark.as(User.USER1)
                .body(Map.of("links", List.of(Map.of("url", disguised), Map.of("url", "https://" + host))))
                .post("/api/v1/links/batch")
                .jsonPath();
        assertThat(batch.getString("results[0].error.detail")).contains("blocklist");
        assertThat(batch.getString("results[1].link.status")).isEqualTo("active");

        long allowed = desk.post("/allowlist", Map.of("pattern", host), 201).getLong("id");
        eventually(() -> assertThat(desk.shorten(disguised).statusCode()).isEqualTo(201));
        assertThat(desk.get("/allowlist").getList("entries.pattern")).contains(host + "/");
        waymark.as(User.ADMIN)
                .delete("/api/v1/abuse/allowlist/" + allowed)
                .then()
                .statusCode(204);
        assertThat(desk.auditOf(host + "/")).containsExactly("allowlist-remove", "allowlist-add", "blocklist-add");
    }

    @Test
    void anOwnerCanAppealButCannotEnableOrEditTheWayOut() {
        String url = "https://" + newHost() + "/page";
        String code = waymark.shorten(User.USER1, url);
        Map<String, String> appeal = Map.of("domain", "localhost", "code", code, "message", url + " is clean now.");
        waymark.as(User.USER1).body(appeal).post("/api/v1/abuse/appeals").then().statusCode(409);

        assertThat(desk.decide("disable", code).getString("status")).isEqualTo("disabled");

        desk.awaitVisit(code, 403);
        assertThat(desk.link(User.USER1, code).getString("disabledReason")).isEqualTo("Phishing");
        assertThat(waymark.as(User.USER1)
                        .post("/api/v1/links/localhost/" + code + "/enable")
                        .statusCode())
                .isIn(403, 409);
        assertThat(waymark.as(User.USER1)
                        .body(Map.of("url", "https://example.org/"))
                        .patch("/api/v1/links/localhost/" + code)
                        .statusCode())
                .isIn(403, 409);
        waymark.as(User.USER2).body(appeal).post("/api/v1/abuse/appeals").then().statusCode(404);
        for (int sent = 0; sent < 2; sent++) {
            waymark.as(User.USER1)
                    .body(appeal)
                    .post("/api/v1/abuse/appeals")
                    .then()
                    .statusCode(202);
        }
        assertThat(desk.caseOf(code)).containsEntry("appealed", true);
        assertThat(desk.caseOf(code).get("reports").toString()).contains("[the destination] is clean now.");

        desk.decide("restore", code);

        desk.awaitVisit(code, 302);
        assertThat(desk.caseOf(code)).isNull();
        assertThat(desk.auditOf("localhost/" + code)).containsExactly("restore", "appeal", "disable");
    }

    @Test
    void reportsAreGroupedByLinkOrderedByReachAndTakeNothingDown() {
        String quiet = waymark.shorten(User.USER1, "https://" + newHost());
        String popular = waymark.shorten(User.USER1, "https://" + newHost());
        List.of("198.51.100.1", "198.51.100.1", "2001:db8:1::1", "2001:db8:1::2")
                .forEach(source -> desk.report(quiet, source).then().statusCode(202));
        desk.report(popular + "+", "198.51.100.2").then().statusCode(202);

        eventually(() -> {
            waymark.visitor().get("/" + popular).then().statusCode(302);
            assertThat(desk.get("/queue?limit=500").getList("cases.link.code")).containsSubsequence(popular, quiet);
        });
        assertThat(desk.caseOf(quiet)).containsEntry("sources", 2);

        assertThat(desk.decide("dismiss", quiet).getString("status")).isEqualTo("active");
        assertThat(desk.caseOf(quiet)).isNull();
        assertThat(desk.auditOf("localhost/" + quiet)).containsExactly("dismiss");
    }

    @Test
    void theFormGetsAPageAndAFloodIsLimited() {
        String code = waymark.shorten(User.USER1, "https://" + newHost());
        Response page = Waymark.request(waymark.apiUrl())
                .header("X-Forwarded-For", "198.51.100.3")
                .accept("text/html,*/*;q=0.8")
                .formParams("shortUrl", waymark.shortUrl() + "/" + code, "reason", "詐騙")
                .post("/api/v1/abuse/reports");
        assertThat(page.then()
                        .statusCode(202)
                        .contentType(ContentType.HTML)
                        .extract()
                        .asString())
                .contains("Thank you");
        assertThat(desk.caseOf(code).get("reports").toString()).contains("詐騙");

        IntStream.range(0, 20)
                .forEach(sent ->
                        desk.report("no-such-code", "198.51.100.4").then().statusCode(202));
        assertThat(desk.report(code, "198.51.100.4")
                        .then()
                        .statusCode(429)
                        .extract()
                        .header("Retry-After"))
                .isEqualTo("60");
    }

    @Test
    void aSweepTakesAHostWithItsSubdomainsAndGivesThemBack() {
        String host = newHost();
        String code = waymark.shorten(User.USER1, "https://a." + host + "./x");
        waymark.shorten(User.USER2, "http://" + host + ":81/");
        String other = waymark.shorten(User.USER1, "https://not" + host + "/" + host);

        awaitSweep(Map.of("action", "disable", "host", host, "reason", "Malware"), 2);
        assertThat(desk.link(User.USER1, code).getString("disabledReason")).isEqualTo("Malware");
        assertThat(desk.link(User.USER1, other).getString("status")).isEqualTo("active");

        awaitSweep(Map.of("action", "restore", "host", host), 2);
        desk.awaitVisit(code, 302);
    }

    @Test
    void aSweepOfAnAccountSuspendsIt() {
        User spammer = User.fresh();
        Map<String, String> link = Map.of("url", "https://" + newHost());
        waymark.as(spammer)
                .body(Map.of("links", Collections.nCopies(200, link)))
                .post("/api/v1/links/batch")
                .then()
                .statusCode(200);
        String workspace = "user:" + spammer.subject();

        awaitSweep(Map.of("action", "disable", "workspace", workspace, "reason", "Spam"), 200);
        waymark.as(spammer).body(link).post("/api/v1/links").then().statusCode(403);
        assertThat(waymark.sql(Database.MAPPING).number("SELECT takedowns FROM workspace WHERE id = ?", workspace))
                .isEqualTo(200);

        awaitSweep(Map.of("action", "restore", "workspace", workspace), 200);
        waymark.as(spammer).body(link).post("/api/v1/links").then().statusCode(201);
        assertThat(waymark.sql(Database.MAPPING).number("SELECT takedowns FROM workspace WHERE id = ?", workspace))
                .isZero();
    }

    @Test
    void aTakedownSparesALinkWhoseDestinationHasChanged() {
        String code = waymark.shorten(User.USER1, "https://example.org/new");
        Ruling late = new Ruling(
                Ruling.Action.DISABLE_UNLESS_CLEARED,
                "Listed",
                List.of(Ruling.Target.of(Link.draft("localhost", "", Instant.EPOCH)
                        .code(code)
                        .url("https://example.org/old")
                        .build())));

        assertThat(waymark.internal(Service.CREATE)
                        .body(late)
                        .post("/internal/v1/moderation/rulings")
                        .then()
                        .statusCode(200)
                        .extract()
                        .jsonPath()
                        .getList("links"))
                .isEmpty();
        assertThat(desk.link(User.USER1, code).getString("status")).isEqualTo("active");
    }

    @Test
    void aForwardedBounceThatBlamesOurDomainIsCounted() {
        String domain = newHost();
        waymark.as(User.ADMIN)
                .body(Map.of("name", domain))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        byte[] mail = ("Subject: Undelivered\r\n\r\n550 A URL in this email (" + domain.replace(".", " . ")
                        + ") is listed on the Spamhaus DBL\r\n")
                .getBytes(UTF_8);

        waymark.anonymous()
                .contentType("message/rfc822")
                .header("Waymark-Bounce-Token", "")
                .body(mail)
                .post("/api/v1/abuse/bounces")
                .then()
                .statusCode(401);
        waymark.as(User.ADMIN)
                .contentType("message/rfc822")
                .body(mail)
                .post("/api/v1/abuse/bounces")
                .then()
                .statusCode(200);

        assertThat(desk.get("/reputation").getList("bounces.domain")).contains(domain);
        assertThat(waymark.service(Service.ABUSE).metric("waymark_bounces_total", "blames=us"))
                .isPositive();
    }

    @Test
    void badInputAndOrdinaryUsersAreRefused() {
        for (String pattern : List.of("", "com", "co.uk", "not a host", "big.example/#/page", "a\0.example")) {
            assertThat(desk.post("/blocklist", Map.of("pattern", pattern), 422).getString("field"))
                    .isEqualTo("pattern");
        }
        assertThat(desk.post("/reports", Map.of("shortUrl", "https://elsewhere.example/x", "reason", "spam"), 422)
                        .getString("detail"))
                .contains("short domains");
        desk.post("/links/localhost/no-such-code/disable", Map.of("reason", "spam"), 404);
        assertThat(desk.shorten("https://bit.ly/abc")
                        .then()
                        .statusCode(422)
                        .extract()
                        .asString())
                .contains("another shortener");
        waymark.as(User.USER1)
                .body(Map.of("pattern", newHost()))
                .post("/api/v1/abuse/blocklist")
                .then()
                .statusCode(403);
        waymark.anonymous().get("/api/v1/abuse/queue").then().statusCode(401);
        assertThat(waymark.anonymous()
                        .accept(ContentType.JSON)
                        .get("/api/v1/abuse/openapi")
                        .asString())
                .contains("reportLink", "addToBlocklist");
    }

    private void awaitSweep(Map<String, String> request, int changed) {
        int id = desk.post("/sweeps", request, 202).getInt("id");
        eventually(() -> assertThat(desk.get("/sweeps").getMap("sweeps.find { it.id == " + id + " }"))
                .containsEntry("done", true)
                .containsEntry("changed", changed));
    }
}
