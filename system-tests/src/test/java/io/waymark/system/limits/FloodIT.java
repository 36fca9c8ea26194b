package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.JSON;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.holding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * One workspace floods the services with calls that are slow in the database. A row security policy stands in for a large
 * workspace: a statement that reads or writes a link titled "slow" waits for as long as the test holds a lock.
 */
@Tag("slow")
@Tag("long")
class FloodIT {
    private static final String LINKS = "/api/v1/links";
    private static final String URL = "https://example.org/";
    private static final String HOLD_UP = "SELECT pg_advisory_xact_lock(15)";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static Waymark waymark;
    private static Sql mapping;

    private final User flooder = User.fresh();
    private final User neighbour = User.fresh();

    @BeforeAll
    static void install() {
        waymark = Waymark.with(Map.of()).start(Service.ANALYTICS, Service.ABUSE, Service.EXPORT, Service.CONSOLE);
        mapping = waymark.sql(Database.MAPPING);
        // With so many rows, a statement about one link reads no other.
        accepted(waymark.as(User.fresh())
                .body(Map.of("links", Collections.nCopies(1_000, Map.of("url", URL))))
                .post(LINKS + "/batch"));
        mapping.update("""
                CREATE FUNCTION held_up(title text) RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN
                    IF title = 'slow' THEN PERFORM pg_advisory_xact_lock_shared(15); END IF;
                    RETURN true;
                END $$""");
        mapping.update("CREATE POLICY slow ON link USING (held_up(title))");
        mapping.update("ALTER TABLE link ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY");
        mapping.update("ANALYZE link");
    }

    @AfterAll
    static void remove() {
        waymark.close();
    }

    @Test
    void onlyTheFlooderWaitsAndEveryWithdrawalSucceeds() throws SQLException {
        String slow = waymark.shorten(flooder, URL, Map.of("title", "slow"));
        neighbourWorks();
        List<String> own = Stream.generate(() -> LINKS + "/localhost/" + waymark.shorten(flooder, URL))
                .limit(3)
                .toList();
        List<List<CompletableFuture<HttpResponse<String>>>> floods;

        try (Connection lock = holding(mapping, HOLD_UP)) {
            floods = List.of(
                    flood(120, call(LINKS + "?q=slow")),
                    flood(120, call("/api/v1/stats/links/localhost/" + slow)),
                    flood(25, call("/api/v1/exports/links")),
                    flood(25, post("/api/v1/imports", "text/csv", "url,code,title\nexample.org,imported,slow\n")),
                    flood(
                            110,
                            post(
                                    LINKS + "/batch",
                                    JSON,
                                    "{\"links\": [{\"url\": \"a.example\", \"title\": \"slow\"}]}")));
            await().until(() -> heldUp() >= 10);

            neighbourWorks();
            accepted(waymark.as(flooder).post(own.get(0) + "/disable"));
            accepted(waymark.as(flooder).body(Map.of("url", URL + "mended")).patch(own.get(1)));
            waymark.as(flooder).delete(own.get(2)).then().statusCode(204);

            assertThat(heldUp()).as("statements still held up").isPositive();
            floods.forEach(FloodIT::isToldToRetry);
        }

        floods.forEach(flood -> flood.forEach(CompletableFuture::join));
        accepted(waymark.as(flooder).get(LINKS + "?q=slow"));
    }

    @Test
    void aViewerWhoFloodsTheConsoleLeavesItToOthers() throws SQLException {
        waymark.shorten(flooder, URL, Map.of("title", "slow"));
        String cookies = FormBrowser.signedIn(waymark, flooder).cookieHeader();
        FormBrowser other = FormBrowser.signedIn(waymark, neighbour);
        String code = waymark.shorten(neighbour, URL);
        List<CompletableFuture<HttpResponse<String>>> flood;

        try (Connection lock = holding(mapping, HOLD_UP)) {
            flood = flood(
                    130,
                    HttpRequest.newBuilder(URI.create(waymark.apiUrl() + "/links?q=slow"))
                            .header("Cookie", cookies));
            isToldToRetry(flood);

            assertThat(other.script()
                            .get("/links")
                            .then()
                            .statusCode(200)
                            .extract()
                            .asString())
                    .contains(code);
        }

        flood.forEach(CompletableFuture::join);
    }

    private void neighbourWorks() {
        String code = waymark.shorten(neighbour, URL);
        assertThat(accepted(waymark.as(neighbour).get(LINKS)).getList("links.code"))
                .contains(code);
        accepted(waymark.as(neighbour).get("/api/v1/stats/links/localhost/" + code));
        assertThat(waymark.as(neighbour).get("/api/v1/exports/links").asString())
                .contains(code);
        accepted(waymark.as(neighbour)
                .body(Map.of("links", List.of(Map.of("url", URL))))
                .post(LINKS + "/batch"));
        assertThat(accepted(waymark.as(neighbour)
                                .contentType("text/csv")
                                .body("url,code\nexample.org," + UUID.randomUUID() + "\n")
                                .post("/api/v1/imports"))
                        .getInt("imported"))
                .isEqualTo(1);
        accepted(waymark.as(neighbour).post(LINKS + "/localhost/" + code + "/disable"));
        accepted(waymark.as(User.ADMIN)
                .body(Map.of("reason", "Phishing"))
                .post("/api/v1/abuse/links/localhost/" + waymark.shorten(neighbour, URL) + "/disable"));
    }

    private static long heldUp() {
        return mapping.number(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'");
    }

    private static void isToldToRetry(List<CompletableFuture<HttpResponse<String>>> flood) {
        await().untilAsserted(() -> assertThat(
                        flood.stream().filter(CompletableFuture::isDone).map(CompletableFuture::join))
                .anyMatch(answer -> answer.statusCode() == 429
                        && answer.headers().firstValueAsLong("Retry-After").orElse(0) > 0));
    }

    private HttpRequest.Builder call(String path) {
        return HttpRequest.newBuilder(URI.create(waymark.apiUrl() + path))
                .header("Authorization", "Bearer " + flooder.token());
    }

    private HttpRequest.Builder post(String path, String type, String body) {
        return call(path).header("Content-Type", type).POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private static List<CompletableFuture<HttpResponse<String>>> flood(int count, HttpRequest.Builder request) {
        return Stream.generate(() -> HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()))
                .limit(count)
                .toList();
    }
}
