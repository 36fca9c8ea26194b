package io.waymark.system.administration;

import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Short forms of the calls that these tests make. */
final class Calls {
    static final Waymark WAYMARK = Waymark.shared();
    /** The longest that a service keeps an answer about a person or a key, and some time to ask. */
    static final Duration CACHES = Duration.ofSeconds(20);

    private Calls() {}

    static JsonPath expect(int status, Response answer) {
        return answer.then().statusCode(status).extract().jsonPath();
    }

    static RequestSpecification admin() {
        return WAYMARK.as(User.ADMIN);
    }

    static RequestSpecification in(String workspace, User user) {
        return WAYMARK.as(user).header("Waymark-Workspace", workspace);
    }

    static String workspaceOf(User user) {
        return expect(200, WAYMARK.as(user).get("/api/v1/me")).getString("workspace");
    }

    static String team(User owner) {
        return expect(201, WAYMARK.as(owner).body(Map.of("name", "team")).post("/api/v1/teams"))
                .getString("id");
    }

    static Map<String, String> invitation(User owner, String team, String role) {
        String url = expect(
                        201,
                        WAYMARK.as(owner).body(Map.of("role", role)).post("/api/v1/teams/" + team + "/invitations"))
                .getString("url");
        return Map.of("secret", url.replaceFirst(".*secret=", ""));
    }

    static Response accept(User user, Map<String, String> invitation) {
        return WAYMARK.as(user).body(invitation).post("/api/v1/invitations/accept");
    }

    static User member(User owner, String team, String role) {
        User user = User.fresh();
        expect(200, accept(user, invitation(owner, team, role)));
        return user;
    }

    static Response shorten(RequestSpecification caller, Map<String, ?> fields) {
        Map<String, Object> link = new HashMap<>(Map.of("url", "https://example.org/"));
        link.putAll(fields);
        return caller.body(link).post("/api/v1/links");
    }

    static JsonPath key(RequestSpecification caller, String... scopes) {
        return expect(
                201,
                caller.body(Map.of("name", "mailer", "scopes", List.of(scopes))).post("/api/v1/keys"));
    }

    /** Starts a job, and gives it once it has ended. */
    static JsonPath finished(User user, String path, Map<String, ?> request) {
        String id = expect(202, WAYMARK.as(user).body(request).post(path)).getString("id");
        return await().until(
                        () -> expect(200, WAYMARK.as(user).get(path + "/" + id)),
                        job -> !job.getString("state").equals("running"));
    }

    static void click(String code, int times, String address) {
        for (int i = 0; i < times; i++) {
            WAYMARK.visitor()
                    .header("X-Forwarded-For", address)
                    .get("/" + code)
                    .then()
                    .statusCode(302);
        }
    }

    static JsonPath stats(RequestSpecification caller, String path) {
        return expect(200, caller.get("/api/v1/stats/" + path));
    }

    static void suspend(String workspace) {
        expect(
                202,
                admin().body(Map.of("action", "disable", "workspace", workspace, "reason", "Spam"))
                        .post("/api/v1/abuse/sweeps"));
    }
}
