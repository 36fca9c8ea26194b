package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.items;
import static io.waymark.system.create.Account.path;
import static io.waymark.system.create.Account.problem;
import static io.waymark.system.create.Account.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.Futures;
import io.restassured.response.Response;
import io.waymark.core.link.LinkEvent;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Outage;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

/** What creation does when servers fail, the service dies, or the rules change under it. */
@Tag("slow")
@Tag("split")
@Tag("long")
class DurabilityIT {
    private static final Waymark WAYMARK =
            Waymark.with(Map.of("WAYMARK_CODES_LENGTH", "4")).start(Service.CREATE);
    private static final Sql MAPPING = WAYMARK.sql(Database.MAPPING);
    private static final Account ADMIN = new Account(WAYMARK, User.ADMIN);
    private static final Map<String, String> LINK = Map.of("url", "https://example.com/");

    @AfterAll
    static void close() {
        WAYMARK.close();
    }

    @Test
    void aBatchKilledHalfwayAndRetriedLeavesOneSetOfLinks() throws SQLException {
        Supplier<Response> send = () -> ADMIN.call()
                .header("Idempotency-Key", "send-1")
                .body(Map.of("campaign", "killed", "links", items(1_000, "https://example.com/")))
                .post(LINKS + "/batch");
        ServiceProcess create = WAYMARK.service(Service.CREATE);
        // The batch stops after its links are in and before it commits.
        try (Connection holder = holding("LOCK TABLE outbox IN EXCLUSIVE MODE")) {
            CompletableFuture<Response> first = CompletableFuture.supplyAsync(send);
            awaitBlocked("INSERT INTO outbox%");
            create.kill();
            holder.rollback();
            assertThat(first.handle((answer, lost) -> lost != null || answer.statusCode() >= 500)
                            .join())
                    .isTrue();
        }
        create.start();

        List<String> codes = send.get().then().statusCode(200).extract().path("results.link.code");

        assertThat(send.get().<List<String>>path("results.link.code")).isEqualTo(codes);
        assertThat(MAPPING.rows("SELECT code FROM link WHERE campaign = 'killed' ORDER BY created_at"))
                .map(row -> row.get("code"))
                .isEqualTo(codes);
        assertThat(codes)
                .as("private links at length 4 would be guessable")
                .hasSize(1_000)
                .allMatch(code -> code.length() >= 6);
    }

    @Test
    void aCampaignJobCarriesOnAfterACrashAndCountsEachLinkOnce() throws SQLException {
        ADMIN.batch(Map.of("campaign", "crashed", "links", items(1_500, "https://example.com/")));
        String disabled = "SELECT count(*) FROM link WHERE campaign = 'crashed' AND status = 'disabled'";
        ServiceProcess create = WAYMARK.service(Service.CREATE);

        // The oldest link is in the job's second step.
        try (Connection holder =
                holding("SELECT FROM link WHERE campaign = 'crashed' AND external_id = 'r0' FOR UPDATE")) {
            ADMIN.call().post("/api/v1/campaigns/crashed/disable").then().statusCode(202);
            awaitBlocked("UPDATE link SET%");
            create.kill();
            holder.rollback();
        }
        long disabledBeforeTheCrash = MAPPING.number(disabled);
        // As if the dead replica's lease had run out.
        MAPPING.update("UPDATE campaign_job SET lease_until = lease_until - interval '20 seconds'");
        create.start();

        assertThat(disabledBeforeTheCrash).isEqualTo(1_000);
        await().untilAsserted(() -> assertThat(
                        ADMIN.get("/api/v1/campaigns/crashed/jobs").getMap("jobs[0]"))
                .containsEntry("state", "done")
                .containsEntry("processed", 1_500)
                .containsEntry("changed", 1_500));
        assertThat(MAPPING.number(disabled + " AND version = 2")).isEqualTo(1_500);
    }

    @Test
    void aRetryWaitsForItsFirstAttemptEvenIfThatUsedUpTheLimit() throws SQLException {
        Account sender = Account.fresh(WAYMARK);
        ADMIN.call()
                .body(Map.of("dailyLinks", 1))
                .put("/api/v1/workspaces/user:" + sender.user().subject() + "/limit")
                .then()
                .statusCode(200);
        Function<String, Response> send =
                key -> sender.call().header("Idempotency-Key", key).body(LINK).post(LINKS);

        try (Connection holder = holding("LOCK TABLE outbox IN EXCLUSIVE MODE")) {
            Future<Response> first = inBackground(() -> send.apply("last"));
            awaitBlocked("INSERT INTO outbox%");
            Future<Response> retry = inBackground(() -> send.apply("last"));
            awaitBlocked("INSERT INTO idempotent_request%");
            holder.rollback();

            assertThat(Stream.of(first, retry)
                            .map(Futures::getUnchecked)
                            .map(answer ->
                                    answer.then().statusCode(201).extract().<String>path("code"))
                            .distinct())
                    .hasSize(1);
        }
        problem(send.apply("one more"), 429);
    }

    @Test
    void editsOfADomainsDifferentFieldsAreBothKept() throws SQLException {
        String domain = "/api/v1/domains/both.example";
        ADMIN.call()
                .body(Map.of("name", "both.example"))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);

        try (Connection other = holding("UPDATE short_domain SET not_found_url = 'https://example.org/'")) {
            Future<Response> edit = inBackground(
                    () -> ADMIN.call().body(Map.of("homeUrl", "example.com")).patch(domain));
            awaitBlocked("% short_domain %");
            other.commit();

            assertThat(Futures.getUnchecked(edit).jsonPath().getMap(""))
                    .containsEntry("homeUrl", "https://example.com/")
                    .containsEntry("notFoundUrl", "https://example.org/");
        }
    }

    @Test
    void whileTheDatabaseRefusesConnectionsCallsGet503AndTheLogStaysReadable() {
        ServiceProcess create = WAYMARK.service(Service.CREATE);
        DoubleSupplier missedBeats = () -> create.metric("waymark_task_failures_total", "task=heartbeat");
        double before = missedBeats.getAsDouble();
        String limit = "ALTER DATABASE " + MAPPING.value("SELECT current_database()") + " CONNECTION LIMIT ";

        MAPPING.update(limit + 0);
        try {
            MAPPING.rows("""
                    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                    WHERE datname = current_database() AND usename = 'waymark_create'""");
            // Two seconds lie between failures, so these outlast the pool's wait for a connection.
            await().until(() -> missedBeats.getAsDouble() >= before + 7);
            problem(ADMIN.post(LINK), 503);
            problem(ADMIN.call().get(LINKS), 503);
        } finally {
            MAPPING.update(limit + -1);
        }

        ADMIN.create(LINK);
        assertThat(create.log()).doesNotContain("Result is already complete");
    }

    @Test
    void withRedisAndKafkaFrozenLinksAreMadeLimitsHoldAndEventsFollowLater() {
        Account sender = Account.fresh(WAYMARK);
        ADMIN.call()
                .body(Map.of("dailyLinks", 12))
                .put("/api/v1/workspaces/user:" + sender.user().subject() + "/limit")
                .then()
                .statusCode(200);
        List<String> codes = new ArrayList<>(List.of(sender.shorten("https://example.com/")));
        ServiceProcess create = WAYMARK.service(Service.CREATE);

        try (Outage redis = Outage.freeze(WAYMARK.servers().redis());
                Outage kafka = Outage.freeze(WAYMARK.servers().kafka())) {
            codes.addAll(sender.batch(Map.of("links", items(10, "https://example.com/")))
                    .getList("results.link.code"));
            codes.add(sender.shorten("https://example.com/"));
            problem(sender.post(LINK), 429);
            sender.call().delete(path(codes.get(0))).then().statusCode(204);
            Waymark.request(create.managementUrl())
                    .get("/q/health/ready")
                    .then()
                    .statusCode(200);
            assertThat(MAPPING.number("SELECT count(*) FROM outbox")).isGreaterThanOrEqualTo(3);
        }

        await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
            problem(sender.post(LINK), 429);
            try (Jedis redis = WAYMARK.redis()) {
                assertThat(redis.keys(WAYMARK.prefix() + ":q:workspace:*"))
                        .map(key -> redis.get(key))
                        .contains("12");
            }
        });
        await().atMost(Duration.ofMinutes(1)).until(() -> MAPPING.number("SELECT count(*) FROM outbox") == 0);
        assertThat(WAYMARK.topics().readAll("links").stream()
                        .flatMap(record -> LinkEvent.decode(record.value()).links().stream())
                        .map(LinkEvent.Item::code))
                .containsAll(codes);
    }

    @Test
    void aCreationThatWaitedForAChangeOfStageObeysIt() throws SQLException {
        String code = ADMIN.shorten("https://example.com/");
        try (Connection operator = holding(
                "SELECT pg_advisory_xact_lock(9296275); UPDATE installation SET sunset_stage = 'no-new-links'")) {
            CompletableFuture<Response> creation = CompletableFuture.supplyAsync(() -> ADMIN.post(LINK));
            awaitBlocked("SELECT pg_advisory_xact_lock_shared%");
            operator.commit();

            assertThat(problem(creation.join(), 403)).contains("no-new-links");
            ADMIN.patch(code, Map.of("title", "Still editable")).then().statusCode(200);
            MAPPING.update("UPDATE installation SET sunset_stage = 'read-only'");
            problem(ADMIN.patch(code, Map.of("title", "No longer")), 403);
            ADMIN.call().post(path(code) + "/disable").then().statusCode(200);
            ADMIN.call().delete(path(code)).then().statusCode(204);
        } finally {
            MAPPING.update("UPDATE installation SET sunset_stage = 'active'");
        }
    }

    @Test
    void theReadModelForCitusServesListsAndFollowsEveryChange() throws IOException, SQLException {
        Account owner = Account.fresh(WAYMARK);
        String before = owner.shorten("https://example.com/before");
        try (Connection operator = holding("SET ROLE waymark_create; "
                + Files.readString(Waymark.checkout().resolve("deploy/citus/read-model.sql")))) {
            operator.commit();
        }

        List<String> after = owner.batch(Map.of("campaign", "c", "links", items(3, "https://example.com/")))
                .getList("results.link.code");
        owner.patch(before, Map.of("tags", List.of("edited"))).then().statusCode(200);
        owner.call().delete(path(after.get(1))).then().statusCode(204);

        assertThat(owner.listed("tag", "edited")).containsExactly(before);
        assertThat(owner.listed("campaign", "c")).containsExactly(after.get(2), after.get(0));
        String rows = "SELECT (to_jsonb(t) - 'slot')::text FROM %s AS t ORDER BY domain, code";
        assertThat(MAPPING.rows(rows.formatted("workspace_link"))).isEqualTo(MAPPING.rows(rows.formatted("link")));
        String mark = unique("only in the copy ");
        MAPPING.update("UPDATE workspace_link SET title = ? WHERE code = ?", mark, before);
        assertThat(owner.listed("q", mark)).containsExactly(before);
    }

    @Test
    void theHeartbeatGoesOn() {
        Object first = MAPPING.value("SELECT beat_at FROM heartbeat");

        await().until(() -> !MAPPING.value("SELECT beat_at FROM heartbeat").equals(first));
    }

    private static Future<Response> inBackground(Supplier<Response> request) {
        return CompletableFuture.supplyAsync(request, task -> new Thread(task).start());
    }

    /** An open transaction that has run the statements. */
    private static Connection holding(String statements) throws SQLException {
        Connection connection = MAPPING.connect();
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute(statements);
        }
        return connection;
    }

    private static void awaitBlocked(String statement) {
        String waiting =
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE ?";
        await().atMost(Duration.ofSeconds(30)).until(() -> MAPPING.number(waiting, statement) > 0);
    }
}
