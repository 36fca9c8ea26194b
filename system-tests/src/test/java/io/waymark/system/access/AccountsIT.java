package io.waymark.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Realm;
import io.waymark.system.commands.Shell;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** An installation with no issuer. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("long")
class AccountsIT {
    private static final Duration DEADLINE = Duration.ofSeconds(5);
    private static final String PASSWORD = "a password of some length";
    private static final String HOST = "/internal/v1/accounts";
    private static final String STATS = "/api/v1/stats/workspace";
    private static final AtomicInteger SOURCES = new AtomicInteger();

    private static Waymark waymark;

    private final String name = "person-" + Secrets.randomHex(4);

    @BeforeAll
    static void start() {
        waymark = Waymark.with(Map.of(
                        "WAYMARK_OIDC_ISSUER", "", "WAYMARK_POLICY_REVOCATION_DEADLINE", DEADLINE.toSeconds() + "s"))
                .start(Service.CREATE, Service.ANALYTICS);
    }

    @AfterAll
    static void stop() {
        waymark.close();
    }

    @Test
    @Order(1)
    void theFirstStartLogsAdminsLinkAndTheHostResetsALostPassword() throws IOException {
        String logged = FormBrowser.first(
                "password for admin at (\\S+)",
                Files.readString(waymark.service(Service.CREATE).logFile()));
        signIn("admin", "").then().statusCode(401);
        JsonPath session = choose(logged).then().statusCode(200).extract().jsonPath();
        bearing(session).get("/api/v1/accounts").then().statusCode(200);
        choose(logged).then().statusCode(404);
        assertThat(host().post(HOST + "/first-steps").jsonPath().getString("adminLink"))
                .isNull();

        String link = host().post(HOST + "/admin/reset").path("url");

        signIn("admin", PASSWORD).then().statusCode(401);
        renew(session).then().statusCode(401);
        choose(link).then().statusCode(200);
        signIn(" Admin", PASSWORD).then().statusCode(200);
    }

    @Test
    void trialUsersAreThoseOfTheLocalRealm() throws IOException {
        JsonNode users = new ObjectMapper().readTree(Realm.definition()).required("users");
        assertThat(users).hasSameSizeAs(Realm.USERS);
        for (JsonNode user : users) {
            JsonNode claims = new ObjectMapper()
                    .readTree(Base64.getUrlDecoder()
                            .decode(trial(user.get("username").asText(), "token")
                                    .split("\\.", -1)[1]));

            assertThat(claims.get("sub")).isEqualTo(user.get("id"));
            assertThat(claims.get("verified")).isEqualTo(user.get("emailVerified"));
            List<String> groups = host().get(HOST)
                    .jsonPath()
                    .getList("accounts.find { it.username == '"
                            + user.get("username").asText() + "' }.groups");
            assertThat(groups.stream().map(group -> "/" + group))
                    .containsExactlyInAnyOrderElementsOf(user.get("groups")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
            assertThat(claims.get("roles").valueStream().map(role -> "waymark-" + role.asText()))
                    .containsExactlyInAnyOrderElementsOf(user.get("realmRoles")
                            .valueStream()
                            .map(JsonNode::asText)
                            .filter(role -> role.startsWith("waymark-"))
                            .toList());
        }
    }

    @Test
    void deactivationBindsEveryServiceWithinTheDeadlineAndLeavesTheLinks() {
        JsonPath first = join();
        String code = bearing(first)
                .body(Map.of("url", "https://example.org/"))
                .post("/api/v1/links")
                .then()
                .statusCode(201)
                .extract()
                .path("code");
        String key = newKey(fresh(first)).then().statusCode(201).extract().path("key");
        waymark.bearing(key).get(STATS).then().statusCode(200);
        String token = fresh(first);
        waymark.bearing(token).get(STATS).then().statusCode(200);
        token = fresh(first);

        change(name, Map.of("active", false)).then().statusCode(200);

        assertThat(newKey(token).statusCode()).isIn(401, 403);
        List<String> credentials = List.of(token, key);
        await().atMost(DEADLINE.plusSeconds(2))
                .untilAsserted(() -> credentials.forEach(credential -> {
                    assertThat(waymark.bearing(credential).get(STATS).statusCode())
                            .isEqualTo(401);
                    assertThat(waymark.bearing(credential).get("/api/v1/links").statusCode())
                            .isEqualTo(401);
                }));
        renew(first).then().statusCode(401);
        change(name, Map.of("active", true)).then().statusCode(200);
        renew(first).then().statusCode(401);
        bearing(signIn(name, PASSWORD).jsonPath())
                .get("/api/v1/links/localhost/" + code)
                .then()
                .body("status", equalTo("active"));
    }

    @Test
    void aTrialUsersLongTokenEndsWithADeactivationToo() {
        String token = trial("unverified", "token");
        waymark.bearing(token).get(STATS).then().statusCode(200);

        change("unverified", Map.of("active", false)).then().statusCode(200);

        await().atMost(DEADLINE.plusSeconds(2))
                .until(() -> waymark.bearing(token).get(STATS).statusCode() == 401);
        change("unverified", Map.of("active", true)).then().statusCode(200);
    }

    @Test
    void rolesAndGroupsAreAnOperatorsToGive() {
        JsonPath session = join();
        waymark.bearing(fresh(session))
                .body(Map.of("roles", List.of("operator")))
                .patch("/api/v1/accounts/" + name)
                .then()
                .statusCode(403);
        waymark.bearing(fresh(session))
                .header("Waymark-Workspace", "sales")
                .get("/api/v1/links")
                .then()
                .statusCode(403);

        change(name, Map.of("roles", List.of("operator"), "groups", List.of("sales/viewers")))
                .then()
                .statusCode(200);

        waymark.bearing(fresh(session))
                .header("Waymark-Workspace", "sales")
                .get("/api/v1/links")
                .then()
                .statusCode(200);
        String operators = fresh(session);
        change(name, Map.of("roles", List.of())).then().statusCode(200);
        assertThat(waymark.bearing(operators)
                        .body(Map.of("roles", List.of("operator")))
                        .patch("/api/v1/accounts/" + name)
                        .statusCode())
                .as("a dismissed operator's last token")
                .isIn(401, 403);
        change("admin", Map.of("active", false))
                .then()
                .statusCode(409)
                .body("detail", containsString("last active operator"));
    }

    @Test
    void badInputIsRefusedByItsField() {
        Map.of(
                        "username", Map.of("username", "аdmin"),
                        "roles", Map.of("username", name, "roles", List.of("owner")),
                        "groups", Map.of("username", name, "groups", List.of("a,b")))
                .forEach((field, body) -> operator()
                        .body(body)
                        .post("/api/v1/accounts")
                        .then()
                        .statusCode(422)
                        .body("field", equalTo(field)));
        operator()
                .body(Map.of("username", "ADMIN"))
                .post("/api/v1/accounts")
                .then()
                .statusCode(409);
        signIn("a\0b", "c\0d").then().statusCode(401);
        String link = add();
        use(link, "short").then().statusCode(422).body("field", equalTo("password"));

        waymark.sql(Database.MAPPING)
                .update(
                        "UPDATE account_secret SET expires_at = now() - interval '1 minute' WHERE account_id = (SELECT id FROM account WHERE username = ?)",
                        name);

        choose(link).then().statusCode(404);
    }

    @Test
    void aLinkIsNoSessionAndAForgedTokenOpensNothing() {
        waymark.anonymous()
                .body(Map.of("secret", secretOf(add())))
                .post("/api/v1/sessions/token")
                .then()
                .statusCode(401);
        String[] users = trial("user1", "token").split("\\.", -1);
        String adminsClaims = trial("admin", "token").split("\\.", -1)[1];
        String unsigned = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString("{\"alg\":\"none\"}".getBytes(StandardCharsets.UTF_8));

        for (String forged : List.of(
                users[0] + "." + adminsClaims + "." + users[2], unsigned + "." + adminsClaims + ".", "a.b.c", "x")) {
            waymark.bearing(forged).get("/api/v1/links").then().statusCode(401);
            waymark.bearing(forged).get(STATS).then().statusCode(401);
        }
    }

    @Test
    void failuresAreLimitedByNameAndBySourceAndLookAlikeWhetherOrNotTheAccountExists() {
        join();
        String source = newSource();
        List<Long> known = new ArrayList<>();
        List<Long> unknown = new ArrayList<>();
        for (int i = 0; i <= 10; i++) {
            Response real = signIn(name, "wrong", source);
            Response none = signIn("no-" + name, "wrong", source);
            assertThat(real.statusCode()).isEqualTo(i < 10 ? 401 : 429);
            assertThat(none.asString()).isEqualTo(real.asString());
            if (i < 10) {
                known.add(real.time());
                unknown.add(none.time());
            }
        }
        // Without the hashing it would be a tenth.
        assertThat(Collections.min(unknown)).isGreaterThan(Collections.min(known) / 3);
        signIn(name, PASSWORD).then().statusCode(429).body("detail", containsString("with this name"));

        // A name that is locked costs no hashing, and still counts against the source.
        IntStream.range(22, 30)
                .forEach(i -> signIn(name, "wrong", source).then().body("detail", containsString("with this name")));
        choose(operator().post("/api/v1/accounts/" + name + "/reset").path("url"))
                .then()
                .statusCode(200);

        signIn(name, PASSWORD, source).then().statusCode(429).body("detail", containsString("from this address"));
        signIn(name, PASSWORD).then().statusCode(200);
    }

    @Test
    void theCommandAddsAPersonWhoLogsInAndOut(@TempDir Path folder) throws IOException {
        Shell operator = new Shell(waymark, folder, trial("admin", "token"));
        Shell person = new Shell(waymark, folder, "");
        choose(operator.run(0, "users", "add", name, "--groups", "team,sales/viewers")
                        .out())
                .then()
                .statusCode(200);

        Process login = person.start("login", "--username", name, "--password-stdin");
        try (var input = login.outputWriter()) {
            input.write(PASSWORD + "\n");
        }
        assertThat(person.finish(login).exit()).isZero();
        assertThat(person.run(0, "shorten", "--workspace", "team", "https://example.org/")
                        .out())
                .contains(waymark.shortUrl());
        Path saved = folder.resolve("waymark").toFile().listFiles()[0].toPath();
        String kept = Files.readString(saved);
        person.run(0, "logout");

        Files.writeString(saved, kept);
        assertThat(person.run(5, "list").err()).contains("Your login has ended");
        assertThat(operator.run(0, "users", "deactivate", name).out())
                .contains(name, "deactivated", "sales/viewers,team");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aPublicUrlEndsAllThatATrialGave() {
        String token = trial("admin", "token");
        String password = trial("admin", "password");
        JsonPath trialSession =
                signIn("admin", password).then().statusCode(200).extract().jsonPath();
        JsonPath realSession = join();
        ServiceProcess create = waymark.service(Service.CREATE);

        create.stop();
        create.with("WAYMARK_SHORT_URL", "https://go.example").start();

        waymark.bearing(token).get("/api/v1/links").then().statusCode(401);
        signIn("admin", password).then().statusCode(401);
        renew(trialSession).then().statusCode(401);
        host().post(HOST + "/admin/trial-login").then().statusCode(409);
        assertThat(host().get(HOST).jsonPath().getList("accounts.username", String.class))
                .contains("admin", name)
                .doesNotContain("user1", "user2", "viewer", "unverified");
        await().until(() -> waymark.bearing(fresh(realSession)).get(STATS).statusCode() == 200);
    }

    private String add() {
        return operator()
                .body(Map.of("username", name))
                .post("/api/v1/accounts")
                .then()
                .statusCode(201)
                .extract()
                .path("url");
    }

    private JsonPath join() {
        return choose(add()).then().statusCode(200).extract().jsonPath();
    }

    private static Response change(String username, Map<String, ?> change) {
        return operator().body(change).patch("/api/v1/accounts/" + username);
    }

    private static Response choose(String link) {
        return use(link, PASSWORD);
    }

    private static Response use(String link, String password) {
        return waymark.anonymous()
                .body(Map.of("secret", secretOf(link), "password", password))
                .post("/api/v1/password-links/use");
    }

    private static String secretOf(String link) {
        return FormBrowser.first("secret=(\\w+)", link);
    }

    private static Response signIn(String username, String password) {
        return signIn(username, password, newSource());
    }

    private static Response signIn(String username, String password, String source) {
        return waymark.anonymous()
                .header("X-Forwarded-For", source)
                .body(Map.of("username", username, "password", password))
                .post("/api/v1/sessions");
    }

    private static String newSource() {
        return "203.0.113." + SOURCES.incrementAndGet();
    }

    private static Response renew(JsonPath session) {
        return waymark.anonymous()
                .body(Map.of("secret", session.getString("secret")))
                .post("/api/v1/sessions/token");
    }

    private static String fresh(JsonPath session) {
        return renew(session).then().statusCode(200).extract().path("accessToken");
    }

    private static RequestSpecification bearing(JsonPath session) {
        return waymark.bearing(fresh(session));
    }

    private static Response newKey(String token) {
        return waymark.bearing(token)
                .body(Map.of("name", "reader", "scopes", List.of("read")))
                .post("/api/v1/keys");
    }

    private static RequestSpecification host() {
        return waymark.internal(Service.CREATE);
    }

    private static RequestSpecification operator() {
        return waymark.bearing(trial("admin", "token"));
    }

    private static String trial(String user, String field) {
        return host().post(HOST + "/" + user + "/trial-login")
                .then()
                .statusCode(200)
                .extract()
                .path(field);
    }
}
