package io.waymark.system.deciding;

import static io.waymark.system.deciding.Calls.LINKS;
import static io.waymark.system.deciding.Calls.path;
import static io.waymark.system.deciding.Calls.unique;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.response.Response;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("central")
class GuardedLinksIT {
    private static final String OWN = "https://example.org/own";
    private static final String FALLBACK = "'fallbackUrl': 'example.org/fallback'";

    private final Waymark waymark = Waymark.shared();
    private final Calls calls = Calls.fresh();

    @Test
    void aPasswordIsNeededNeverShownAndGuessesAreLimited() {
        Response made = calls.post("'password': 'Straße 1', 'forwardQuery': true");
        String code = made.path("code");

        assertThat(made.<Boolean>path("hasPassword")).isTrue();
        assertThat(made.asString()).doesNotContain("Stra", "$2y$");
        assertThat(List.of(calls.visit(code), calls.visit(code + "+"), calls.submit(code + "+", "")))
                .allSatisfy(page -> assertThat(page.then()
                                .statusCode(200)
                                .header("Cache-Control", "private, no-store")
                                .extract()
                                .asString())
                        .doesNotContain("example.org"));
        calls.submit(code + "?a=b", "Straße 1")
                .then()
                .statusCode(303)
                .header("Location", OWN + "?a=b")
                .header("Cache-Control", "private, no-store");

        calls.patch(code, "'password': 'another'").then().statusCode(200);
        await().until(() -> calls.submit(code, "Straße 1").statusCode() == 403);
        assertThat(IntStream.range(0, 10)
                        .map(guess -> calls.submit(code, "guess " + guess).statusCode()))
                .containsExactly(403, 403, 403, 403, 403, 403, 403, 403, 403, 429);
        calls.submit(code, "another").then().statusCode(429).header("Retry-After", "60");
        Calls.fresh().submit(code, "another").then().statusCode(303);

        calls.patch(code, "'password': null").then().statusCode(200);
        calls.awaitLocation(code, OWN);
    }

    @Test
    void aOneTimeLinkOutlastsPreviewsAndOpensOnce() {
        String code = calls.make("'maxClicks': 1");

        assertThat(List.of(
                        calls.visit(code),
                        calls.visit(code + "+"),
                        calls.visitAs("Slackbot-LinkExpanding 1.0", code),
                        waymark.visitor().head("/" + code)))
                .allMatch(page -> page.statusCode() == 200 && !page.asString().contains("example.org"));
        assertThat(calls.link(code).getInt("clicksLeft")).isOne();
        calls.submit(code, "").then().statusCode(303).header("Location", OWN);

        calls.submit(code, "").then().statusCode(410);
        calls.awaitStatus(code, 410);
        assertThat(Stream.of("clicksLeft", "url").map(calls.link(code)::getString))
                .containsExactly("0", OWN);
    }

    @Test
    void aLimitIsExactInARushAndCanBeRaisedOrStartedAfresh() {
        String code = calls.make("'maxClicks': 25, " + FALLBACK);
        calls.visitAs("WhatsApp/2.23", code).then().statusCode(200);
        calls.visit(code).then().statusCode(302).header("Cache-Control", "private, no-store");
        assertThat(calls.api().get(LINKS).<List<Integer>>path("links.clicksLeft"))
                .containsExactly(24);

        assertThat(rush(code, 60)).isEqualTo(Map.of(OWN, 24L, "https://example.org/fallback", 36L));

        assertThat(calls.patch(code, "'maxClicks': 28").<Integer>path("clicksLeft"))
                .isEqualTo(3);
        calls.awaitLocation(code, OWN);
        assertThat(rush(code, 10)).containsEntry(OWN, 2L);
        calls.patch(code, "'maxClicks': null").then().statusCode(200);
        assertThat(calls.patch(code, "'maxClicks': 5").<Integer>path("clicksLeft"))
                .isEqualTo(5);
    }

    @Test
    void anExportCarriesTheClicksThatAreUsed() {
        String code = calls.make("'maxClicks': 3, 'code': '" + unique() + "'");
        String copy = unique();
        calls.visit(code).then().statusCode(302);

        String export = new String(
                waymark.start(Service.EXPORT)
                        .as(calls.owner())
                        .get("/api/v1/exports/links")
                        .asByteArray(),
                UTF_8);
        calls.api()
                .contentType("text/csv")
                .body(export.replace(code, copy).getBytes(UTF_8))
                .post("/api/v1/imports")
                .then()
                .statusCode(200);

        assertThat(Stream.generate(() -> calls.visit(copy).statusCode()).limit(3))
                .containsExactly(302, 302, 410);
    }

    @Test
    void aLinkOpensAtItsStartTime() {
        String later = calls.make("'startsAt': '2130-01-01T00:00:00Z'");
        String soon = calls.make("'startsAt': '2130-01-01T00:00:00Z', " + FALLBACK);

        assertThat(calls.visit(later).then().statusCode(404).extract().asString())
                .contains("not open yet");
        assertThat(List.of(calls.visit(later + "+"), calls.visit(soon + "+")))
                .noneMatch(page -> page.asString().contains(OWN));
        calls.visit(soon).then().statusCode(302).header("Location", "https://example.org/fallback");

        calls.patch(soon, "'startsAt': '" + Instant.now().plusSeconds(1) + "'")
                .then()
                .statusCode(200);
        calls.awaitLocation(soon, OWN);
    }

    @Test
    void aFallbackOutlivesTheWipeAndCanStillBeWithdrawn() {
        String code = calls.make(
                "'perRecipient': true, 'expiresAt': '" + Instant.now().plusSeconds(3) + "', " + FALLBACK);
        await().until(() -> calls.link(code).get("url") == null);
        calls.awaitLocation(code, "https://example.org/fallback");

        calls.api().post(path(code) + "/disable").then().statusCode(200);
        calls.awaitStatus(code, 403);
        assertThat(calls.visit(code).asString()).contains("paused").doesNotContain("harmful");
        assertThat(calls.api().post(path(code) + "/enable").<String>path("status"))
                .isEqualTo("expired");
        calls.awaitStatus(code, 302);

        waymark.start(Service.ABUSE)
                .as(User.ADMIN)
                .body(Map.of("reason", "Phishing"))
                .post("/api/v1/abuse/links/localhost/" + code + "/disable")
                .then()
                .statusCode(200);
        await().until(() -> calls.visit(code).asString().contains("harmful"));
        calls.api().post(path(code) + "/enable").then().statusCode(409);

        calls.api().delete(path(code)).then().statusCode(204);
        calls.awaitStatus(code, 410);
        assertThat(calls.link(code).getString("fallbackUrl")).isNull();
    }

    @Test
    void onlyTheRedirectServicesTokenTakesAClickAndItOpensNothingElse() {
        String code = calls.make("'maxClicks': 1");
        String token = (String) waymark.sql(Database.MAPPING)
                .rows("SELECT token FROM redirect_token")
                .get(0)
                .get("token");

        waymark.internal(Service.CREATE)
                .header("Waymark-Redirect-Token", "wrong")
                .body(Map.of("domain", "localhost", "code", code))
                .post("/internal/v1/click-limits/take")
                .then()
                .statusCode(401);
        Waymark.request(waymark.service(Service.CREATE).url())
                .header("Waymark-Redirect-Token", "wrong")
                .contentType("application/json")
                .body(Map.of("domain", "localhost", "code", code))
                .post("/internal/v1/click-limits/take")
                .then()
                .statusCode(401);
        Waymark.request(waymark.service(Service.CREATE).url())
                .header("Authorization", "Bearer " + token)
                .get("/internal/v1/sunset")
                .then()
                .statusCode(401);

        assertThat(calls.link(code).getInt("clicksLeft")).isOne();
    }

    private Map<String, Long> rush(String code, int visitors) {
        ExecutorService threads = Executors.newFixedThreadPool(20);
        try {
            List<CompletableFuture<String>> answers = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> calls.visit(code).header("Location"), threads))
                    .limit(visitors)
                    .toList();
            return answers.stream()
                    .map(CompletableFuture::join)
                    .collect(Collectors.groupingBy(String::valueOf, Collectors.counting()));
        } finally {
            threads.shutdown();
        }
    }
}
