package io.waymark.system.clock;

import static java.time.temporal.ChronoUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.http.ContentType;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Wait;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Replicas run under faketime. They refuse login tokens as expired, so they are called with an API key. */
@Tag("slow")
@Tag("tools")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("split")
@Tag("long")
class WrongClockIT {
    private static final Duration YEAR = Duration.ofDays(365);

    private final Waymark waymark = Waymark.with(Map.of());
    private final User user = User.fresh();
    private final Sql mapping = waymark.sql(Database.MAPPING);
    private final Sql analytics = waymark.sql(Database.ANALYTICS);
    private String key = "";

    @BeforeAll
    void start() {
        waymark.start(Service.CREATE, Service.REDIRECT);
        key = waymark.as(user)
                .body(Map.of("name", "clock", "scopes", List.of("create", "read")))
                .post("/api/v1/keys")
                .then()
                .statusCode(201)
                .extract()
                .path("key");
    }

    @AfterAll
    void stop() {
        waymark.close();
    }

    @Test
    @Order(1)
    void aFastCreateReplicaWipesOnlyWhatIsDueAndStoresTheTrueTime() {
        Instant fortnight = Instant.now().plus(Duration.ofDays(14));
        String live = waymark.shorten(user, "https://example.org/live", Map.of("expiresAt", fortnight.toString()));
        String due = waymark.shorten(user, "https://example.org/due");
        ServiceProcess create = waymark.service(Service.CREATE);
        create.kill();
        mapping.update("UPDATE link SET expires_at = now() - interval '10 days' WHERE code = ?", due);

        create.withClockOffset(Duration.ofDays(30)).start();
        try {
            // One step of the wiper takes all that it believes to be due.
            await().until(() -> mapping.number("SELECT count(url) FROM link WHERE code = ?", due) == 0);
            assertThat(mapping.number("SELECT count(url) FROM link WHERE code = ?", live))
                    .isOne();
            waymark.visitor().get("/" + live).then().statusCode(302);

            String createdAt = Waymark.request(create.url())
                    .contentType(ContentType.JSON)
                    .header("Authorization", "Bearer " + key)
                    .body(Map.of("url", "https://example.org/new", "expiresAt", fortnight.toString()))
                    .post("/api/v1/links")
                    .then()
                    .statusCode(201)
                    .body("status", equalTo("active"))
                    .extract()
                    .path("createdAt");
            assertThat(Instant.parse(createdAt)).isCloseTo(Instant.now(), within(10, MINUTES));
            assertReportsSkew(create, Duration.ofDays(30));
        } finally {
            create.kill();
            create.withClockOffset(Duration.ZERO).start();
        }
    }

    @Test
    @Order(2)
    void aFastAnalyticsReplicaKeepsTheRawClicksAndCountingGoesOn() {
        String code = waymark.shorten(user, "https://example.org/counted");
        try (ServiceProcess fast = waymark.newReplica(Service.ANALYTICS).withClockOffset(YEAR)) {
            fast.start();
            await().until(() -> horizon() > 0);
            assertThat(Instant.ofEpochMilli(horizon())).isBefore(Instant.now().minus(Duration.ofDays(29)));

            waymark.visitor().get("/" + code).then().statusCode(302);
            await().until(() -> counted(code) == 1);
            assertThat(analytics.number("SELECT count(*) FROM raw_batch")).isPositive();
            Waymark.request(fast.url())
                    .header("Authorization", "Bearer " + key)
                    .get("/api/v1/stats/links/localhost/" + code)
                    .then()
                    .statusCode(200)
                    .body("clicks", equalTo(1));
            assertReportsSkew(fast, YEAR);
        }
    }

    @Test
    @Order(3)
    void aHorizonInTheFutureComesBackToThePresent() {
        String code = waymark.shorten(user, "https://example.org/healed");
        waymark.service(Service.ANALYTICS);
        Instant damagedAt = Instant.now();
        analytics.update(
                "UPDATE raw_horizon SET kept_from = ?", damagedAt.plus(YEAR).toEpochMilli());

        await().until(() -> {
            waymark.visitor().get("/" + code).then().statusCode(302);
            return counted(code) > 0;
        });

        // Any earlier, and a batch whose id the wrong clock had deleted could be counted again.
        assertThat(Instant.ofEpochMilli(horizon())).isBetween(damagedAt.minusSeconds(1), Instant.now());
        waymark.as(User.ADMIN)
                .body(Map.of(
                        "from",
                        Instant.ofEpochMilli(horizon() + 1).toString(),
                        "to",
                        Instant.now().toString()))
                .post("/api/v1/stats/recounts")
                .then()
                .statusCode(422);
    }

    @Test
    @Order(4)
    void aFastExportReplicaDeletesOnlyTheArchivesThatAreOld() {
        Sql export = waymark.sql(Database.EXPORT);
        try (ServiceProcess fast = waymark.newReplica(Service.EXPORT).withClockOffset(YEAR)) {
            fast.start();
            export.update("""
                    INSERT INTO job (id, kind, state, request, requested_at, finished_at)
                    SELECT id, 'archive', 'failed', '{}', now() - age, now() - age
                    FROM (VALUES (?, interval '1 day'), (?, interval '10 days')) AS jobs (id, age)
                    """, UUID.randomUUID(), UUID.randomUUID());

            await().until(() ->
                    export.number("SELECT count(*) FROM job WHERE requested_at < now() - interval '7 days'") == 0);
            assertThat(export.number("SELECT count(*) FROM job")).isOne();
            assertReportsSkew(fast, YEAR);
        }
    }

    @Test
    @Order(5)
    void theRedirectAndAbuseServicesReportAWrongClockAndARightOneIsQuiet() {
        try (ServiceProcess redirect = waymark.newReplica(Service.REDIRECT).withClockOffset(YEAR.negated());
                ServiceProcess abuse = waymark.newReplica(Service.ABUSE).withClockOffset(YEAR)) {
            Wait.forEach(List.of(redirect, abuse), ServiceProcess::start);

            assertReportsSkew(redirect, YEAR.negated());
            assertReportsSkew(abuse, YEAR);
        }
        assertThat(waymark.service(Service.REDIRECT).metric("waymark_clock_skew_seconds"))
                .isCloseTo(0, within(10.0));
        assertThat(waymark.service(Service.REDIRECT).log()).doesNotContain("This machine's clock");
    }

    private long horizon() {
        return analytics.number("SELECT kept_from FROM raw_horizon");
    }

    private long counted(String code) {
        return analytics.number("SELECT coalesce(sum(clicks), 0) FROM link_total WHERE code = ?", code);
    }

    private static void assertReportsSkew(ServiceProcess replica, Duration skew) {
        assertThat(replica.metrics()).contains("waymark_clock_skew_seconds");
        await().untilAsserted(() -> {
            assertThat(replica.metric("waymark_clock_skew_seconds")).isCloseTo((double) skew.toSeconds(), within(10.0));
            assertThat(replica.log())
                    .containsPattern("This machine's clock is \\d+ s " + (skew.isNegative() ? "behind" : "ahead of"));
        });
    }
}
