package io.waymark.system.deciding;

import static io.waymark.system.deciding.Calls.LINKS;
import static io.waymark.system.deciding.Calls.json;
import static io.waymark.system.deciding.Calls.path;
import static io.waymark.system.deciding.Calls.unique;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class PathsIT {
    private final Waymark waymark = Waymark.shared();
    private final Calls calls = Calls.fresh();
    private final Calls stranger = Calls.fresh();
    private final String root = unique();

    @Test
    void aCodeWithSlashesWorksAndBelongsToTheWorkspaceOfItsFirstSegment() {
        String code = root + "/Setup";
        assertThat(calls.post(coded(code)).<String>path("shortUrl")).isEqualTo(waymark.shortUrl() + "/" + code);

        assertThat(Stream.of(code, root + "/setup/", root + "/SETUP).", root + "%2Fsetup")
                        .map(path -> calls.visit(path).statusCode()))
                .containsOnly(302);
        assertThat(Stream.of(root, root + "/other", code + "/more")
                        .map(path -> calls.visit(path).statusCode()))
                .containsOnly(404);
        assertThat(calls.visit(code + "+").asString()).contains("example.org/own");
        assertThat(calls.link(root + "/setup").getString("code")).isEqualTo(code);
        await().untilAsserted(() -> assertThat(calls.shares(code, "routes")).isEqualTo(Map.of("default", 4)));

        assertThat(Stream.of(root, root.toUpperCase(Locale.ROOT) + "/b")
                        .map(taken -> stranger.post(coded(taken)).statusCode()))
                .containsOnly(409);
        calls.make(coded(root));
        stranger.post(coded(root + "/c")).then().statusCode(409);
        assertThat(Stream.of("/a", "a//b", "a/../b", "api/b", ".well-known/b", "a/b/c/d/e/f")
                        .map(bad -> calls.post(coded(bad)).statusCode()))
                .containsOnly(422);
    }

    @Test
    void aPathIsPassedOnButNeverOutOfItsFolder() {
        calls.make(coded(root) + ", 'forwardPath': true, 'forwardQuery': true");

        calls.visit(root + "/a/b%20c/c++?x=1")
                .then()
                .statusCode(302)
                .header("Location", "https://example.org/own/a/b%20c/c++?x=1");
        calls.visit(root + "/1/2/3/4/5/6/7").then().header("Location", "https://example.org/own/1/2/3/4/5/6/7");
        calls.visit(root + "/").then().header("Location", "https://example.org/own");
        assertThat(Stream.of("/%2e%2e/x", "/a/..%2F..%2Fx", "/%252e%252e/x", "/..;/x")
                        .map(rest -> calls.visit(root + rest).statusCode()))
                .containsOnly(400);

        calls.api().delete(path(root)).then().statusCode(204);
        calls.awaitStatus(root + "/a/b", 410);
        calls.post(coded(root + "/a")).then().statusCode(409);
    }

    @Test
    void nothingLiesBeneathALinkThatForwardsWhicheverComesFirst() {
        calls.make(coded(root));
        calls.make(coded(root + "/a/b"));
        calls.patch(root, "'forwardPath': true").then().statusCode(409);
        calls.post(coded(root + "/a") + ", 'forwardPath': true").then().statusCode(409);

        String item = "{'url': 'example.org', 'code': '" + root + "%s', 'forwardPath': %s}";
        JsonPath batch = calls.api()
                .body(json("{'links': [" + item.formatted("/c", true) + ", " + item.formatted("/c/d", false) + "]}"))
                .post(LINKS + "/batch")
                .jsonPath();
        assertThat(batch.getList("results.error.status")).containsOnlyOnce(409);
        for (String dryRun : List.of("true", "false")) {
            assertThat(calls.api()
                            .contentType("text/csv")
                            .body(("code,url\n" + root + "/c/e,example.org\n").getBytes(UTF_8))
                            .post("/api/v1/imports?dryRun=" + dryRun)
                            .<String>path("failed[0].detail"))
                    .contains("forwards paths");
        }
    }

    @Test
    void ofTwoThatRaceOneWins() {
        for (int round = 0; round < 15; round++) {
            String code = root + round;
            CompletableFuture<Response> above =
                    CompletableFuture.supplyAsync(() -> calls.post(coded(code) + ", 'forwardPath': true"));
            Response beneath = (round % 2 == 0 ? calls : stranger).post(coded(code + "/a"));
            assertThat(List.of(above.join().statusCode(), beneath.statusCode())).containsExactlyInAnyOrder(201, 409);
        }
    }

    @Test
    void aDomainServesItsOwnFilesForAppsAndCrawlers() {
        String domain = root + ".example";
        String settings = "/api/v1/domains/" + domain;
        waymark.as(User.ADMIN)
                .body(Map.of("name", domain))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        Function<String, Response> get =
                path -> waymark.visitor().header("Host", domain).get(path);
        get.apply("/.well-known/assetlinks.json").then().statusCode(404);

        waymark.as(User.ADMIN)
                .body(Map.of("assetLinks", "{}"))
                .patch(settings)
                .then()
                .statusCode(422);
        waymark.as(User.ADMIN)
                .body(Map.of(
                        "assetLinks",
                        "[]",
                        "appleAppSiteAssociation",
                        "{\"applinks\": {}}",
                        "robotsTxt",
                        "Disallow: /"))
                .patch(settings)
                .then()
                .statusCode(200);

        await().until(() -> get.apply("/.well-known/assetlinks.json").asString().equals("[]"));
        assertThat(get.apply("/.well-known/apple-app-site-association")
                        .then()
                        .contentType("application/json")
                        .extract()
                        .asString())
                .isEqualTo("{\"applinks\": {}}");
        assertThat(get.apply("/robots.txt").asString()).isEqualTo("Disallow: /");
        calls.visit(".well-known/assetlinks.json").then().statusCode(404);
    }

    private static String coded(String code) {
        return "'code': '" + code + "'";
    }
}
