package io.waymark.system.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.Outage;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only one process has to get right. The other tests run against it in the profile {@code one-process}. */
@Tag("slow")
class OneProcessIT {
    private static Waymark waymark;

    private final User user = User.USER1;

    @BeforeAll
    static void start() {
        waymark = Waymark.inOneProcess(Map.of("WAYMARK_POLICY_REVOCATION_DEADLINE", "5s"));
    }

    @AfterAll
    static void stop() {
        waymark.close();
    }

    @Test
    void clicksWaitInTheSpoolWhileTheDatabaseIsDownAndCountOnceAfterARestart() {
        ServiceProcess server = waymark.service(Service.REDIRECT);
        String code = waymark.shorten(user, "https://example.org/outage");
        waymark.visitor().get("/" + code).then().statusCode(302);
        await().until(() -> clicks(code) == 1);

        try (Outage ignored = Outage.stop(waymark.servers().postgres())) {
            double recorded = server.metric("waymark_clicks_recorded_total");
            for (int i = 0; i < 50; i++) {
                waymark.visitor().get("/" + code).then().statusCode(302);
            }
            await().until(() -> server.metric("waymark_clicks_recorded_total") == recorded + 50);
            await().until(() -> server.metric("waymark_dependency_up", "name=analytics") == 0);
            waymark.as(user).get("/api/v1/links").then().statusCode(503);
            waymark.visitor().get("/" + code).then().statusCode(302);
            server.stop();
        }
        server.start();

        await().until(() -> clicks(code) == 52 && server.metric("waymark_spool_bytes") == 0);
        assertThat(clicks(code)).isEqualTo(52);
    }

    @Test
    void aWithdrawalReachesVisitorsAtOnce() {
        String code = waymark.shorten(user, "https://example.org/withdrawn");
        waymark.visitor().get("/" + code).then().statusCode(302);

        waymark.as(user).delete("/api/v1/links/localhost/" + code).then().statusCode(204);

        waymark.visitor().get("/" + code).then().statusCode(410);
    }

    @Test
    void theSunsetIsToldWhenNoClickIsWaiting() {
        String now = Instant.now().toString();
        await().untilAsserted(() -> assertThat(waymark.internal(Service.ANALYTICS)
                        .get("/internal/v1/coverage?from=2020-01-01T00:00:00Z&to=" + now)
                        .jsonPath()
                        .getList("gaps.reason", String.class))
                .contains("not-recorded")
                .doesNotContain("behind"));
    }

    @Test
    void aSecondServerOnTheSameDatabaseIsRefused(@TempDir Path home) {
        Installation second = new Installation(
                Shape.ONE_PROCESS,
                waymark.installation().storage(),
                Waymark.checkout(),
                new Folder(home),
                Lifetime.ATTACHED,
                Map.of());
        // The first takes its lock again a few seconds after an outage.
        await().until(() -> waymark.sql(Database.MAPPING)
                        .number(
                                "SELECT count(*) FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE locktype = 'advisory' AND application_name = 'waymark-serve' AND datname = current_database()")
                == 1);

        try (ServiceProcess server =
                second.service(Service.REDIRECT).withJvmOptions(Programs.LIGHT_JVM.toArray(String[]::new))) {
            assertThatThrownBy(server::start).hasMessageContaining("Another `waymark serve` is using this database");
        }
    }

    @Test
    void theServicesOwnRoutesExistOnlyForThisMachine() {
        waymark.internal(Service.CREATE).get("/internal/v1/sunset").then().statusCode(200);
        waymark.internal(Service.CREATE)
                .header("X-Forwarded-For", "203.0.113.9")
                .get("/internal/v1/sunset")
                .then()
                .statusCode(404);
        waymark.anonymous().get("/internal/v1/sunset").then().statusCode(404);
        waymark.as(User.ADMIN).get("/internal/v1/sunset").then().statusCode(401);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/links", "/api;x/v1/links", "/links/../api/v1/links"})
    void theConsolesCookieOpensNoRouteOfTheApi(String path) {
        FormBrowser browser = FormBrowser.signedIn(waymark, user);
        assertThat(browser.open("/links")).contains(user.name());

        assertThat(browser.script().urlEncodingEnabled(false).get(path).statusCode())
                .isIn(401, 404);
    }

    @Test
    void aMissingPageIsAPageAndAMissingRouteIsAProblem() {
        FormBrowser browser = FormBrowser.signedIn(waymark, user);

        assertThat(browser.open("/nothing")).contains("<html", "no such page");
        waymark.as(user).get("/api/v1/nothing").then().statusCode(404).contentType(containsString("problem+json"));
    }

    private int clicks(String code) {
        return waymark.as(user).get("/api/v1/stats/links/localhost/" + code).path("clicks");
    }
}
