package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.items;
import static io.waymark.system.create.Account.path;
import static io.waymark.system.create.Account.problem;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccessIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final Map<String, String> LINK = Map.of("url", "https://example.com/");
    private static final String KEYS = "/api/v1/keys";

    @Test
    void creationNeedsAGoodTokenWithAVerifiedAddress() {
        problem(WAYMARK.anonymous().body("not even JSON").post(LINKS), 401);
        problem(WAYMARK.bearing(User.USER1.wrongAudienceToken()).body(LINK).post(LINKS), 401);
        assertThat(problem(WAYMARK.as(User.UNVERIFIED).body(LINK).post(LINKS), 403))
                .contains("verified e-mail");
        assertThat(WAYMARK.as(User.UNVERIFIED).get("/api/v1/me").<Boolean>path("mayCreate"))
                .isFalse();
        assertThat(WAYMARK.anonymous().get("/api/v1/policy/public").<Boolean>path("anonymousCreation"))
                .isFalse();
    }

    @Test
    void anotherWorkspacesLinkLooksLikeNoLink() {
        String link = path(WAYMARK.shorten(User.USER1, "https://example.com/"));

        for (String route :
                List.of("GET ", "PATCH ", "DELETE ", "GET /history", "GET /qr", "POST /disable", "POST /enable")) {
            String[] parts = route.split(" ", -1);
            problem(WAYMARK.as(User.USER2).body("{}").request(parts[0], link + parts[1]), 404);
            problem(WAYMARK.bearing("wms_madeUp").body("{}").request(parts[0], link + parts[1]), 404);
        }
    }

    @Test
    void aGroupsEditorsShareItsLinksAndItsViewersOnlyRead() {
        Function<User, RequestSpecification> inTeam = user -> WAYMARK.as(user).header("Waymark-Workspace", "team");
        String link = path(inTeam.apply(User.USER1).body(LINK).post(LINKS).path("code"));

        inTeam.apply(User.USER2)
                .body(Map.of("title", "Ours"))
                .patch(link)
                .then()
                .statusCode(200);
        assertThat(inTeam.apply(User.VIEWER).get(link).<String>path("title")).isEqualTo("Ours");
        problem(inTeam.apply(User.VIEWER).delete(link), 403);
        problem(inTeam.apply(User.VIEWER).body(LINK).post(LINKS), 403);
        problem(WAYMARK.as(User.USER1).get(link), 404);
        assertThat(inTeam.apply(User.VIEWER).get("/api/v1/me").jsonPath().getMap(""))
                .containsEntry("workspace", "group:team")
                .containsEntry("permissions", List.of("read"));
    }

    @Test
    void aKeyIsShownOnceKeepsToItsScopesAndStopsWhenRevoked() {
        Account owner = Account.fresh(WAYMARK);
        JsonPath made = owner.call()
                .body(Map.of("name", "Gateway", "scopes", List.of("create")))
                .post(KEYS)
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
        String key = made.getString("key");

        String code = WAYMARK.bearing(key)
                .body(Map.of("links", List.of(LINK)))
                .post(LINKS + "/batch")
                .path("results[0].link.code");
        assertThat(owner.link(code).getString("status")).isEqualTo("active");
        problem(WAYMARK.bearing(key).get(path(code)), 403);
        problem(WAYMARK.bearing(key).delete(path(code)), 403);
        problem(WAYMARK.bearing(key).get(KEYS), 403);
        assertThat(owner.call().get(KEYS).asString()).contains("Gateway").doesNotContain(key);
        assertThat(WAYMARK.sql(Database.MAPPING)
                        .number("SELECT count(*) FROM api_key WHERE strpos(api_key::text, ?) > 0", key))
                .isZero();
        assertThat(introspect(key).<String>getList("grant.scopes")).containsExactly("CREATE");

        problem(WAYMARK.as(User.USER2).delete(KEYS + "/" + made.getString("id")), 404);
        owner.call().delete(KEYS + "/" + made.getString("id")).then().statusCode(204);
        problem(WAYMARK.bearing(key).body(LINK).post(LINKS), 401);
        assertThat(introspect(key).getMap("grant")).isNull();
    }

    @Test
    void aKeyExpiresAndCannotHaveAWiderScope() {
        problem(
                WAYMARK.as(User.ADMIN)
                        .body(Map.of("name", "k", "scopes", List.of("operate")))
                        .post(KEYS),
                422);
        JsonPath made = WAYMARK.as(User.USER1)
                .body(Map.of("name", "k", "scopes", List.of("read"), "expiresAt", "2130-01-01T00:00:00Z"))
                .post(KEYS)
                .jsonPath();
        WAYMARK.bearing(made.getString("key")).get(LINKS).then().statusCode(200);

        WAYMARK.sql(Database.MAPPING)
                .update(
                        "UPDATE api_key SET expires_at = now() - interval '1 second' WHERE id = ?::uuid",
                        made.getString("id"));

        problem(WAYMARK.bearing(made.getString("key")).get(LINKS), 401);
    }

    @Test
    void theDailyLimitCountsLinksMadeAndAnOperatorRaisesIt() {
        Account sender = Account.fresh(WAYMARK);
        String limit = "/api/v1/workspaces/user:" + sender.user().subject() + "/limit";
        assertThat(sender.get("/api/v1/me").getLong("dailyLinkLimit")).isEqualTo(100_000);
        problem(sender.call().body(Map.of("dailyLinks", 5)).put(limit), 403);
        WAYMARK.as(User.ADMIN).body(Map.of("dailyLinks", 5)).put(limit).then().statusCode(200);

        String taken =
                sender.batch(Map.of("links", items(3, "https://example.com/"))).getString("results[0].link.code");
        problem(sender.post(Map.of("url", "https://example.com/", "code", taken)), 409);
        Response refused = sender.call()
                .body(Map.of("links", items(3, "https://example.com/")))
                .post(LINKS + "/batch");
        assertThat(problem(refused, 429)).contains("2 are left");
        assertThat(Long.parseLong(refused.header("Retry-After"))).isBetween(80_000L, 86_400L);
        sender.batch(Map.of("links", items(2, "https://example.com/")));
        problem(sender.post(LINK), 429);

        WAYMARK.as(User.ADMIN).body(Map.of("dailyLinks", 6)).put(limit).then().statusCode(200);
        sender.create(LINK);
    }

    @Test
    void aSuspendedWorkspaceCanOnlyWithdrawItsLinks() {
        Account owner = Account.fresh(WAYMARK);
        String code = owner.shorten("https://example.com/");

        WAYMARK.sql(Database.MAPPING)
                .update(
                        "UPDATE workspace SET suspended_at = now() WHERE id = ?",
                        "user:" + owner.user().subject());

        assertThat(problem(owner.post(LINK), 403)).contains("suspended");
        problem(owner.patch(code, Map.of("url", "https://example.org/")), 403);
        owner.call().post(path(code) + "/disable").then().statusCode(200);
        problem(owner.call().post(path(code) + "/enable"), 403);
        owner.call().delete(path(code)).then().statusCode(204);
    }

    @Test
    void aSuspendedWorkspaceCannotRedirectThroughItsDomain() {
        Account owner = Account.fresh(WAYMARK);
        String workspace = "user:" + owner.user().subject();
        String name = Account.unique("held") + ".example";
        String domain = "/api/v1/domains/" + name;
        WAYMARK.sql(Database.MAPPING)
                .update("INSERT INTO short_domain (name, workspace) VALUES (?, ?)", name, workspace);
        owner.call().body(Map.of("homeUrl", "example.com")).patch(domain).then().statusCode(200);

        WAYMARK.sql(Database.MAPPING).update("INSERT INTO workspace (id, suspended_at) VALUES (?, now())", workspace);

        assertThat(problem(
                        owner.call().body(Map.of("notFoundUrl", "example.org")).patch(domain), 403))
                .contains("suspended");
        owner.call().body("{\"homeUrl\": null}").patch(domain).then().statusCode(200);
    }

    @Test
    void thePolicyShowsSharesThatAddUpToTheDeadline() {
        Map<String, Integer> shares =
                WAYMARK.as(User.USER1).get("/api/v1/policy").jsonPath().getMap("revocation");

        assertThat(Stream.of("server", "cdn", "browser", "transit")
                        .mapToInt(layer -> shares.get(layer + "Seconds"))
                        .sum())
                .isEqualTo(shares.get("deadlineSeconds"))
                .isEqualTo(60);
    }

    @Test
    void theOpenApiDocumentDescribesBodiesAndHidesInternalRoutes() {
        JsonPath document = WAYMARK.anonymous()
                .accept("application/json")
                .get("/api/v1/openapi")
                .jsonPath();

        assertThat(document.<String, Object>getMap("paths").keySet())
                .contains(LINKS, LINKS + "/batch")
                .noneMatch(route -> route.startsWith("/internal"));
        assertThat(document.getString("paths.'/api/v1/links'.post.requestBody.content.'application/json'.schema"))
                .contains("NewLink");
    }

    private static JsonPath introspect(String key) {
        return WAYMARK.internal(Service.CREATE)
                .body(Map.of("key", key))
                .post("/internal/v1/keys/introspect")
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }
}
