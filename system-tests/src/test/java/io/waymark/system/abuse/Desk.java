package io.waymark.system.abuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** What the tests do as a moderator, and what they then see as an owner or a visitor. */
record Desk(Waymark waymark) {
    static final Duration PATIENCE = Duration.ofSeconds(40);

    static String newHost() {
        return "site-" + Secrets.randomHex(6) + ".example";
    }

    static void eventually(Runnable assertion) {
        await().pollDelay(Duration.ZERO).atMost(PATIENCE).untilAsserted(assertion::run);
    }

    JsonPath get(String path) {
        return waymark.as(User.ADMIN)
                .get("/api/v1/abuse" + path)
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    JsonPath post(String path, Map<String, String> body, int status) {
        return waymark.as(User.ADMIN)
                .body(body)
                .post("/api/v1/abuse" + path)
                .then()
                .statusCode(status)
                .extract()
                .jsonPath();
    }

    JsonPath decide(String decision, String code) {
        return post("/links/localhost/" + code + "/" + decision, Map.of("reason", "Phishing"), 200);
    }

    Response report(String code, String source) {
        return waymark.anonymous()
                .header("X-Forwarded-For", source)
                .body(Map.of("shortUrl", waymark.shortUrl() + "/" + code, "reason", "It asks for my password."))
                .post("/api/v1/abuse/reports");
    }

    /** Null if the link isn't in the queue. */
    Map<String, Object> caseOf(String code) {
        return get("/queue?limit=500").param("wanted", code).getMap("cases.find { it.link.code == wanted }");
    }

    List<String> auditOf(String subject) {
        return waymark.as(User.ADMIN)
                .queryParam("subject", subject)
                .get("/api/v1/abuse/audit")
                .jsonPath()
                .getList("events.action");
    }

    JsonPath link(User owner, String code) {
        return waymark.as(owner)
                .get("/api/v1/links/localhost/" + code)
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    Response shorten(String url) {
        return waymark.as(User.ADMIN).body(Map.of("url", url)).post("/api/v1/links");
    }

    void awaitStatus(User owner, String code, String status) {
        eventually(() -> assertThat(link(owner, code).getString("status")).isEqualTo(status));
    }

    void awaitVisit(String code, int status) {
        eventually(
                () -> assertThat(waymark.visitor().get("/" + code).statusCode()).isEqualTo(status));
    }

    void awaitRescan() {
        eventually(() -> assertThat(get("/rescan").getBoolean("done")).isTrue());
    }
}
