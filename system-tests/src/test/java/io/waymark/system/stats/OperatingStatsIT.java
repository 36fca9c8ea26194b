package io.waymark.system.stats;

import static io.waymark.system.stats.TestLink.CURL;
import static io.waymark.system.stats.TestLink.DAY;
import static io.waymark.system.stats.TestLink.FIREFOX;
import static io.waymark.system.stats.TestLink.IPHONE;
import static io.waymark.system.stats.TestLink.shares;
import static io.waymark.system.stats.TestLink.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Outage;
import io.waymark.testkit.Sql;
import io.waymark.testkit.Topics;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rules, recounts, gaps and faults, on an installation of their own. */
@Tag("slow")
@Tag("split")
@Tag("long")
class OperatingStatsIT {
    private static final User OWNER = User.fresh("waymark-unlimited");

    private static Waymark waymark;
    private static Path rules;

    private final TestLink link = TestLink.of(waymark, OWNER);

    @BeforeAll
    static void install(@TempDir Path folder) throws IOException {
        rules = Files.writeString(folder.resolve("rules"), "");
        waymark = Waymark.with(Map.of(
                        "WAYMARK_STATS_RULES_FILE",
                        rules.toString(),
                        "WAYMARK_TRUSTED_PROXIES",
                        "127.0.0.1,10.0.0.0/8"))
                .start(Service.CREATE, Service.ANALYTICS, Service.REDIRECT);
    }

    @AfterAll
    static void remove() {
        waymark.close();
    }

    @BeforeEach
    void clearRules() throws IOException {
        Files.writeString(rules, "");
    }

    @Test
    void theVisitorIsReadFromTheRightAndOnlyTheirNetworkIsStored() throws IOException {
        Files.writeString(rules, "mail-scanner network 203.0.113.0/24\ncrawler network 198.51.100.0/24 10.0.0.0/8");

        waymark.visitor()
                .header("X-Forwarded-For", "198.51.100.9, 203.0.113.7, 10.0.0.4")
                .get("/" + link.code())
                .then()
                .statusCode(302);

        assertThat(shares(link.awaitCounts(0, 1), "machines")).containsExactly("mail-scanner=1");
        StringBuilder stored = new StringBuilder();
        for (Map<String, Object> row : waymark.sql(Database.ANALYTICS).rows("SELECT texts FROM raw_batch")) {
            stored.append(new String(
                    new GZIPInputStream(new ByteArrayInputStream((byte[]) row.get("texts"))).readAllBytes(), UTF_8));
        }
        assertThat(stored).contains("203.0.113.0").doesNotContain("203.0.113.7");
    }

    @Test
    void aRecountAppliesNewRulesToItsRangeAndASecondChangesNothing() throws IOException {
        TestLink scanned = TestLink.of(waymark, OWNER, Map.of("campaign", "recounted"));
        link.send(
                link.click(DAY.plusSeconds(10), FIREFOX),
                link.click(DAY.plusSeconds(70), CURL),
                link.click(DAY.plusSeconds(80), IPHONE, "192.0.2.1", "", ""),
                link.click(DAY.plusSeconds(90), FIREFOX, "192.0.2.2", "", ""),
                scanned.click(DAY.plusSeconds(90), FIREFOX));
        link.awaitCounts(3, 1);
        Files.writeString(rules, "person agent ^curl/\nmail-scanner agent firefox/140");

        assertThat(recount(DAY.plusSeconds(60), DAY.plusSeconds(120)).getInt("clicksChanged"))
                .isEqualTo(3);

        JsonPath stats = link.stats("");
        assertThat(shares(stats, "machines")).containsExactly("mail-scanner=1");
        assertThat(shares(link.stats("?kind=person"), "devices")).containsExactly("desktop=1", "mobile=1", "unknown=1");
        assertThat(shares(stats, "devices")).containsExactly("desktop=1", "mobile=1", "unknown=1");
        assertThat(stats.getInt("visitors")).isEqualTo(3);
        assertThat(stats.getString("firstClickAt"))
                .isEqualTo(DAY.plusSeconds(10).toString());
        assertThat(stats.getString("lastClickAt")).isEqualTo(DAY.plusSeconds(80).toString());
        assertThat(scanned.stats("").getString("lastClickAt")).isNull();
        assertThat(waymark.as(OWNER)
                        .get("/api/v1/stats/campaigns/recounted")
                        .jsonPath()
                        .getInt("linksClicked"))
                .isZero();
        assertThat(waymark.as(OWNER)
                        .get("/api/v1/stats/campaigns/recounted/clicked")
                        .jsonPath()
                        .getList("links"))
                .isEmpty();

        assertThat(recount(DAY.plusSeconds(60), DAY.plusSeconds(120)).getInt("clicksChanged"))
                .isZero();
        assertThat(startRecount(DAY.minus(Duration.ofDays(40)), DAY)
                        .then()
                        .statusCode(422)
                        .extract()
                        .<String>path("detail"))
                .contains("gone");
    }

    @Test
    void twoReplicasARecountAndAFrozenDatabaseChangeNoCount() throws IOException {
        Instant at = DAY.plus(Duration.ofDays(1));
        byte[][] batches = Stream.generate(() -> TestLink.batch(Collections.nCopies(1_000, link.click(at, FIREFOX))))
                .limit(60)
                .toArray(byte[][]::new);
        TestLink.send(waymark, Arrays.copyOf(batches, 30));
        link.awaitCounts(30_000, 0);
        try (ServiceProcess second = waymark.newReplica(Service.ANALYTICS)) {
            second.start();
            Files.writeString(rules, "crawler agent firefox");
            String recount = startRecount(at, at.plusSeconds(1))
                    .then()
                    .statusCode(202)
                    .extract()
                    .path("id");
            Outage frozen = Outage.freeze(waymark.servers().postgres());
            try (frozen) {
                TestLink.send(waymark, batches);
                TestLink.send(waymark, batches);
            }

            awaitRecount(recount);
            assertThat(link.awaitCounts(0, 60_000).getInt("totalAutomated")).isEqualTo(60_000);
            second.stop();
        }
    }

    @Test
    void aDatabaseThatRefusesConnectionsIsWaitedOut() {
        String database = waymark.installation().storage().databaseName(Database.ANALYTICS);
        Sql server = waymark.sql(Database.MAPPING);
        double failures = ingestFailures();
        server.update("ALTER DATABASE \"" + database + "\" CONNECTION LIMIT 0");
        try {
            server.rows("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = ?", database);
            link.send(link.click(DAY, FIREFOX));
            soon().until(() -> ingestFailures() > failures);
            waymark.as(OWNER).get(link.statsPath()).then().statusCode(503);
        } finally {
            server.update("ALTER DATABASE \"" + database + "\" CONNECTION LIMIT -1");
        }

        link.awaitCounts(1, 0);
    }

    @Test
    void samplingLossAndUnreadableRecordsShowInTheStatsAndTheCoverage() {
        Instant start = Instant.now();
        soon().untilAsserted(() -> assertThat(gapsSince(start)).isEmpty());
        assertThat(gapsSince(DAY)).contains("not-recorded");

        TestLink.send(
                waymark,
                "not a batch".getBytes(UTF_8),
                TestLink.batch(List.of(link.click(DAY.minus(Duration.ofDays(60)), FIREFOX))),
                TestLink.batch(List.of(link.click(Instant.now(), FIREFOX)), 10, 5));

        link.awaitCounts(10, 0);
        soon().untilAsserted(
                        () -> assertThat(gapsSince(start)).containsExactlyInAnyOrder("lost", "sampled", "unreadable"));
        JsonPath stats = link.stats("");
        assertThat(stats.getInt("totalClicks")).isEqualTo(10);
        assertThat(stats.getBoolean("estimated")).isTrue();
        assertThat(stats.getBoolean("incomplete")).isTrue();
        assertThat(waymark.sql(Database.ANALYTICS).number("SELECT count(*) FROM set_aside"))
                .isOne();
    }

    @Test
    void clicksThatKafkaDeletesAheadOfARunningConsumerAreAGap() throws Exception {
        Topics topics = waymark.topics();
        TopicPartition first = new TopicPartition(topics.name("clicks"), 0);
        Runnable click = () -> topics.sendTo(first, TestLink.batch(List.of(link.click(Instant.now(), FIREFOX))));
        click.run();
        link.awaitCounts(1, 0);
        Instant start = Instant.now();

        Outage frozen = Outage.freeze(waymark.service(Service.ANALYTICS));
        try (frozen;
                Admin admin = topics.admin()) {
            // A fetch that is under way may still bring the first of these.
            click.run();
            click.run();
            admin.deleteRecords(Map.of(first, RecordsToDelete.beforeOffset(-1)))
                    .all()
                    .get();
            click.run();
        }

        soon().untilAsserted(() -> assertThat(gapsSince(start)).contains("expired"));
    }

    private static double ingestFailures() {
        return waymark.service(Service.ANALYTICS).metric("waymark_task_failures_total", "task=ingest");
    }

    private static List<String> gapsSince(Instant from) {
        return waymark.internal(Service.ANALYTICS)
                .get("/internal/v1/coverage?from=" + from + "&to=" + Instant.now())
                .then()
                .statusCode(200)
                .extract()
                .jsonPath()
                .getList("gaps.reason");
    }

    private static Response startRecount(Instant from, Instant to) {
        return waymark.as(User.ADMIN)
                .body(Map.of("from", from.toString(), "to", to.toString()))
                .post("/api/v1/stats/recounts");
    }

    private static JsonPath recount(Instant from, Instant to) {
        return awaitRecount(
                startRecount(from, to).then().statusCode(202).extract().path("id"));
    }

    private static JsonPath awaitRecount(String id) {
        return soon().until(
                        () -> waymark.as(User.ADMIN)
                                .get("/api/v1/stats/recounts/" + id)
                                .jsonPath(),
                        job -> "done".equals(job.getString("state")));
    }
}
