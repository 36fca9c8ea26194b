package io.waymark.system.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Iterators;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tries every route of every service's OpenAPI document, so a new route is tested without anyone thinking of it. */
@Tag("slow")
@Tag("central")
class EveryRouteIT {
    private static final List<String> DOCUMENTS =
            List.of("/api/v1/openapi", "/api/v1/stats/openapi", "/api/v1/abuse/openapi", "/api/v1/exports/openapi");

    /** A route is open only if it is named here. */
    private static final Set<String> OPEN = Set.of(
            "POST /api/v1/abuse/reports",
            "GET /api/v1/login",
            "GET /api/v1/me",
            "GET /api/v1/policy/public",
            "GET /api/v1/stats/shared/{secret}",
            "POST /api/v1/sessions",
            "POST /api/v1/sessions/provider",
            "POST /api/v1/sessions/provider/start",
            "POST /api/v1/sessions/token",
            "POST /api/v1/sessions/end",
            "POST /api/v1/password-links/check",
            "POST /api/v1/password-links/use");

    /** They only read, though their input needs a body. */
    private static final Set<String> READING_POSTS = Set.of(
            "POST /api/v1/stats/totals", "POST /api/v1/link-jobs/count", "POST /api/v1/links/{domain}/{code}/try");

    private static final Waymark WAYMARK = Waymark.shared();
    private static final String SECRET_URL = "https://example.com/only-for-the-owner";
    private static final List<Route> ROUTES = new ArrayList<>();
    private static final Map<String, String> OWNED = new HashMap<>();
    private static User owner;

    private record Route(String method, String path, String contentType) {
        Response call(RequestSpecification request) {
            String filled = Pattern.compile("\\{(\\w+)}")
                    .matcher(path)
                    .replaceAll(name -> OWNED.getOrDefault(name.group(1), "1"));
            return (method.equals("GET")
                            ? request
                            : request.contentType(contentType).body("{}".getBytes(UTF_8)))
                    .request(method, filled);
        }

        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    @BeforeAll
    static void readTheDocuments() throws IOException {
        for (String document : DOCUMENTS) {
            String json = WAYMARK.anonymous()
                    .accept("application/json")
                    .get(document)
                    .then()
                    .statusCode(200)
                    .extract()
                    .asString();
            for (var path : new ObjectMapper().readTree(json).required("paths").properties()) {
                path.getValue().properties().stream()
                        .filter(operation -> operation.getValue().has("responses"))
                        .forEach(operation -> {
                            String type = Iterators.getNext(
                                    operation
                                            .getValue()
                                            .at("/requestBody/content")
                                            .fieldNames(),
                                    "application/json");
                            ROUTES.add(new Route(
                                    operation.getKey().toUpperCase(Locale.ROOT),
                                    path.getKey(),
                                    type.replace("*/*", "text/plain")));
                        });
            }
        }
        assertThat(ROUTES).hasSizeGreaterThan(50);
        owner = User.fresh();
        String campaign = "owned-" + Secrets.randomHex(4);
        String code = WAYMARK.as(owner)
                .body(Map.of("url", SECRET_URL, "campaign", campaign))
                .post("/api/v1/links")
                .path("code");
        OWNED.putAll(Map.of(
                "domain",
                "localhost",
                "code",
                code,
                "campaign",
                campaign,
                "name",
                campaign,
                "id",
                newKey(owner).path("id")));
    }

    private static Response newKey(User user) {
        return newKey(user, "read");
    }

    private static Response newKey(User user, String scope) {
        return WAYMARK.as(user)
                .body(Map.of("name", scope, "scopes", List.of(scope)))
                .post("/api/v1/keys")
                .then()
                .statusCode(201)
                .extract()
                .response();
    }

    /** The routes that did not refuse as they should, each with its answer. */
    private static List<String> notRefused(
            Predicate<Route> which, Supplier<RequestSpecification> caller, Integer... statuses) {
        return ROUTES.stream()
                .filter(which)
                .flatMap(route -> {
                    Response answer = route.call(caller.get());
                    boolean refused = List.of(statuses).contains(answer.statusCode())
                            && answer.contentType().startsWith("application/problem+json");
                    return refused ? Stream.empty() : Stream.of(route + " -> " + answer.statusCode());
                })
                .toList();
    }

    @Test
    void withNoTokenOnlyTheOpenRoutesAnswer() {
        assertThat(notRefused(route -> !OPEN.contains(route.toString()), WAYMARK::anonymous, 401))
                .isEmpty();
    }

    @Test
    void aTokenThatIsExpiredOrForAnotherAudienceOrMadeUpOpensNothing() {
        for (String token : List.of(
                User.ADMIN.expiredToken(),
                User.ADMIN.wrongAudienceToken(),
                "wmk_unknown",
                WAYMARK.installation().internalToken())) {
            assertThat(notRefused(route -> true, () -> WAYMARK.bearing(token), 401))
                    .isEmpty();
        }
    }

    @Test
    void aReadOnlyKeyAndAViewerChangeNothing() {
        String key = newKey(owner).path("key");
        Predicate<Route> writes = route -> !route.method().equals("GET")
                && !OPEN.contains(route.toString())
                && !READING_POSTS.contains(route.toString());

        assertThat(notRefused(writes, () -> WAYMARK.bearing(key), 403)).isEmpty();
        assertThat(notRefused(writes, () -> WAYMARK.as(User.VIEWER).header("Waymark-Workspace", "team"), 403))
                .isEmpty();
    }

    @Test
    void aTeamsViewerChangesNothingThereAndAnOutsiderGetsNothing() {
        String team = WAYMARK.as(owner)
                .body(Map.of("name", "Guarded"))
                .post("/api/v1/teams")
                .path("id");
        User viewer = User.fresh();
        assertThat(notRefused(route -> true, () -> WAYMARK.as(viewer).header("Waymark-Workspace", team), 403))
                .isEmpty();
        String link = WAYMARK.as(owner)
                .body(Map.of("role", "viewer"))
                .post("/api/v1/teams/" + team + "/invitations")
                .path("url");
        WAYMARK.as(viewer)
                .body(Map.of("secret", link.replaceFirst(".*=", "")))
                .post("/api/v1/invitations/accept")
                .then()
                .statusCode(200);

        assertThat(notRefused(
                        route -> !route.method().equals("GET")
                                && !OPEN.contains(route.toString())
                                && !READING_POSTS.contains(route.toString()),
                        () -> WAYMARK.as(viewer).header("Waymark-Workspace", team),
                        403))
                .isEmpty();
    }

    @Test
    void anAuditKeyOpensOnlyTheRecordAndAModeratorsKeyOnlyModeration() {
        Map.of("audit", "/api/v1/audit", "moderate", "/api/v1/abuse").forEach((scope, paths) -> {
            String key = newKey(User.ADMIN, scope).path("key");
            Predicate<Route> own = route -> route.path().startsWith(paths);

            assertThat(notRefused(
                            own.negate().and(route -> !OPEN.contains(route.toString())),
                            () -> WAYMARK.bearing(key),
                            403))
                    .isEmpty();
            WAYMARK.bearing(key)
                    .get(scope.equals("audit") ? paths + "?all=true" : paths + "/queue")
                    .then()
                    .statusCode(200);
            WAYMARK.as(owner)
                    .body(Map.of("name", "x", "scopes", List.of(scope)))
                    .post("/api/v1/keys")
                    .then()
                    .statusCode(403);
        });
    }

    @Test
    void administrationIsForOperators() {
        Predicate<Route> operators = route -> route.path().matches("/api/v1/(accounts|workspaces|erasures).*");
        User moderator = User.fresh("waymark-moderator");

        assertThat(ROUTES.stream().filter(operators)).hasSizeGreaterThan(10);
        assertThat(notRefused(operators, () -> WAYMARK.as(moderator), 403)).isEmpty();
        for (String all : List.of("keys", "audit", "audit/stream", "domains")) {
            WAYMARK.as(moderator).get("/api/v1/" + all + "?all=true").then().statusCode(403);
        }
    }

    @Test
    void anotherWorkspaceSeesAndChangesNothingOfTheOwners() {
        User stranger = User.fresh();

        assertThat(notRefused(route -> route.path().contains("{code}"), () -> WAYMARK.as(stranger), 403, 404, 422))
                .isEmpty();
        assertThat(notRefused(route -> true, () -> WAYMARK.as(stranger).header("Waymark-Workspace", "team"), 403))
                .isEmpty();
        assertThat(ROUTES).allSatisfy(route -> {
            Response answer = route.call(WAYMARK.as(stranger));
            assertThat(answer.statusCode()).as(route.toString()).isLessThan(500);
            assertThat(answer.asString()).as(route.toString()).doesNotContain(SECRET_URL, owner.subject());
        });
        assertThat(WAYMARK.as(owner)
                        .get("/api/v1/links/localhost/" + OWNED.get("code"))
                        .jsonPath()
                        .getInt("version"))
                .isEqualTo(1);
        assertThat(WAYMARK.as(owner).get("/api/v1/keys").asString()).contains(OWNED.get("id"));
    }
}
