package io.waymark.system.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.response.ValidatableResponse;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The whole sunset on real services, with its months cut to seconds. */
@Tag("slow")
@Tag("long")
class SunsetIT {
    private static final User OWNER = User.ADMIN;
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private static final String ARCHIVES = "SELECT count(*) FROM job WHERE kind = 'archive' AND ";
    private static final String ARCHIVE_JOBS = """
            INSERT INTO job (id, kind, state, request, requested_at, finished_at)
            SELECT gen_random_uuid(), 'archive', ?, '{"format": "table", "listen": "80"}', now() - ?::interval, now()
            FROM generate_series(1, ?)""";

    private final Waymark waymark =
            Waymark.with(Map.of("WAYMARK_SUNSET_SHORTEST_NOTICE", "0s", "WAYMARK_SUNSET_CHECK_EVERY", "1s"));

    @AfterEach
    void removeInstallation() {
        waymark.close();
    }

    @Test
    void fromActiveToClosed() throws Exception {
        waymark.start(Service.REDIRECT, Service.ANALYTICS, Service.EXPORT);
        waymark.sql(Database.MAPPING)
                .update("INSERT INTO short_domain (name, workspace) VALUES ('customer.example', 'group:team')");
        await().atMost(PATIENCE)
                .until(() -> waymark.as(OWNER).get("/api/v1/stats/workspace").statusCode() == 200);
        List.of("idle", "used", "doomed").forEach(code -> create(code).statusCode(201));

        Sql jobs = waymark.sql(Database.EXPORT);
        jobs.update(ARCHIVE_JOBS, "done", "1 day", 1_000);
        jobs.update(ARCHIVE_JOBS, "done", "8 days", 1);

        retireTheIdleLink();
        announceAndStopNewLinks();
        becomeReadOnlyAndArchived();
        jobs.update(ARCHIVE_JOBS, "failed", "0 days", 1);
        Instant closing = Instant.now();
        close();

        await("the last archive, though one has just failed")
                .until(() -> jobs.number(ARCHIVES + "state = 'done' AND requested_at > ?", closing) > 0);
        await("the expiry of an archive that a thousand newer ones hide")
                .until(() -> jobs.number(ARCHIVES + "requested_at < now() - interval '7 days'") == 0);
    }

    private void retireTheIdleLink() {
        Instant from = Instant.now();
        create("young").statusCode(201);
        waymark.as(OWNER)
                .contentType("text/csv")
                .body("url,code,createdAt\nhttps://example.org/,imported,2015-01-01T00:00:00Z\n")
                .post("/api/v1/imports")
                .then()
                .statusCode(200);
        List.of("used", "doomed").forEach(code -> visit(code).statusCode(302));
        await().atMost(PATIENCE).until(() -> clicks() == 2);
        Instant to = Instant.now();
        Instant later = to.plus(1, ChronoUnit.DAYS);

        assertThat(sunset("retire", "--idle-from", "2020-01-01", "--idle-to", to, "--ends", later, "--yes")
                        .err())
                .contains("Not every click");
        assertThat(sunset("retire", "--idle-from", from, "--idle-to", to, "--ends", later)
                        .succeeded())
                .contains("Idle: 1 of 3", "/idle");
        assertThat(endDates()).isZero();

        sunset("retire", "--idle-from", from, "--idle-to", to, "--ends", later, "--yes")
                .succeeded();
        assertThat(visit("idle").statusCode(200).extract().asString())
                .contains("href=\"https://example.org/idle\"", later.toString().substring(0, 10));
        assertThat(sunset("preview", "closed").succeeded()).contains("have not reached their end date: 1");
        sunset("reinstate").succeeded();
        assertThat(endDates()).isZero();

        Instant again = Instant.now();
        List.of("used", "doomed", "young", "imported")
                .forEach(code -> visit(code).statusCode(302));
        await().atMost(PATIENCE).until(() -> clicks() >= 6);
        assertThat(sunset(
                                "retire",
                                "--idle-from",
                                again,
                                "--idle-to",
                                Instant.now(),
                                "--ends",
                                Instant.now().plusSeconds(5),
                                "--yes")
                        .succeeded())
                .contains("Idle: 1 of 5");
        assertThat(clicks()).as("the visit to the notice page was no click").isEqualTo(6);
    }

    private int clicks() {
        return waymark.as(OWNER)
                .get("/api/v1/stats/workspace")
                .then()
                .statusCode(200)
                .extract()
                .path("clicks");
    }

    private void announceAndStopNewLinks() throws Exception {
        sunset(
                        "announce",
                        "no-new-links=2090-01-01",
                        "read-only=2091-01-01",
                        "archived=2092-01-01",
                        "closed=2093-01-01")
                .succeeded();
        create("announced").header("Sunset", "Sun, 01 Jan 2090 00:00:00 GMT");
        edit("used").statusCode(200).header("Sunset", "Mon, 01 Jan 2091 00:00:00 GMT");
        await().atMost(PATIENCE)
                .until(() -> "Thu, 01 Jan 2093 00:00:00 GMT"
                        .equals(waymark.as(OWNER).get("/api/v1/stats/workspace").header("Sunset")));
        assertThat(sunset().succeeded()).doesNotContain("customer.example");
        assertThat(waymark.as(User.USER1)
                        .header("Waymark-Workspace", "team")
                        .get("/api/v1/sunset")
                        .<String>path("notices[0].text"))
                .contains("customer.example", "2093-01-01");

        List<FutureTask<Void>> creators = Stream.generate(() -> new FutureTask<Void>(this::createUntilRefused, null))
                .limit(4)
                .toList();
        creators.forEach(creator -> new Thread(creator).start());
        await().until(() -> links() > 10);
        sunset("move", "no-new-links").succeeded();
        long atTheStage = links();
        for (FutureTask<Void> creator : creators) {
            creator.get(1, TimeUnit.MINUTES);
        }
        assertThat(links()).isEqualTo(atTheStage);

        sunset("move", "active").succeeded();
        assertThat(create("again").statusCode(201).extract().header("Sunset")).isNull();
        sunset("move", "no-new-links").succeeded();
    }

    private void becomeReadOnlyAndArchived() {
        assertThat(sunset("move", "archived").err()).contains("read-only comes first", "No archive");
        Instant soon = Instant.now().plusSeconds(3);
        sunset("announce", "read-only=" + soon, "archived=" + soon).succeeded();

        await().atMost(PATIENCE).until(() -> sunset().succeeded().contains("Stage: archived"));
        assertThat(waymark.as(OWNER).get("/api/v1/archives").<String>path("archives[0].state"))
                .isEqualTo("done");
        edit("young").statusCode(403);
        waymark.as(OWNER).delete("/api/v1/links/localhost/doomed").then().statusCode(204);
    }

    private void close() {
        await().atMost(PATIENCE).untilAsserted(() -> visit("idle").statusCode(410));
        assertThat(urlOf("idle")).isNotNull();
        assertThat(sunset("move", "closed", "--yes").err())
                .contains("localhost: Record who renews it", "customer.example: Record");
        sunset("settle", "localhost", "--renewed-by", "The library", "--lapses-on", "2099-01-01", "--stays-here")
                .succeeded();
        assertThat(sunset("settle", "customer.example", "--renewed-by", "The customer", "--lapses-on", "2099-01-01")
                        .succeeded())
                .contains("settled");
        assertThat(sunset("move", "closed").err()).contains("--yes");

        sunset("move", "closed", "--yes").succeeded();

        await().atMost(PATIENCE).until(() -> urlOf("idle") == null);
        List.of("used", "young").forEach(code -> visit(code).statusCode(302));
        assertThat(sunset("move", "archived").err()).contains("no way back");
        assertThat(sunset("reinstate").err()).contains("closed");
    }

    private void createUntilRefused() {
        int status;
        do {
            status = create("c" + UUID.randomUUID()).extract().statusCode();
        } while (status == 201);
        assertThat(status).isEqualTo(403);
    }

    private Cli sunset(Object... arguments) {
        return Cli.asOperator(
                waymark,
                Stream.concat(Stream.of("sunset"), Stream.of(arguments)).toArray());
    }

    private ValidatableResponse create(String code) {
        return waymark.as(OWNER)
                .body(Map.of("url", "https://example.org/" + code, "code", code))
                .post("/api/v1/links")
                .then();
    }

    private ValidatableResponse edit(String code) {
        return waymark.as(OWNER)
                .body(Map.of("url", "https://example.org/edited"))
                .patch("/api/v1/links/localhost/" + code)
                .then();
    }

    private ValidatableResponse visit(String code) {
        return waymark.visitor().get("/" + code).then();
    }

    private Object urlOf(String code) {
        return waymark.sql(Database.MAPPING).value("SELECT url FROM link WHERE code = ?", code);
    }

    private long links() {
        return waymark.sql(Database.MAPPING).number("SELECT count(*) FROM link");
    }

    private long endDates() {
        return waymark.sql(Database.MAPPING).number("SELECT count(retires_at) FROM link");
    }
}
