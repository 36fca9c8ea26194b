package io.waymark.system.abuse;

import static io.waymark.system.abuse.Desk.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Sql;
import io.waymark.testkit.Waymark;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The abuse service can't reach the create service, is killed in the middle of its work, and starts again. */
@Tag("slow")
@Tag("split")
@Tag("long")
class RecoveryIT {
    private static final int SURGE = 100;
    private static final String NEW_LINKS = """
            INSERT INTO link (created_at, updated_at, case_sensitive, domain, folded, slot, code, workspace, url)
            SELECT now(), now(), true, 'localhost', code, '', code, 'user:someone', ?
            FROM (SELECT ?::text || n AS code FROM generate_series(1, ?) AS n) codes""";

    private static ThreatServer outside;
    private static Waymark waymark;
    private static Desk desk;
    private static JsonPath sweepAtFirst;
    private static String firstLog;

    @BeforeAll
    static void crashAndStartAgain() throws Exception {
        outside = new ThreatServer();
        outside.feedHangs = true;
        waymark = Waymark.with(Map.of(
                "WAYMARK_FEEDS_PHISH_SOURCE",
                outside.url() + "/feeds/" + ThreatServer.KEY,
                "WAYMARK_FEEDS_PHISH_FORMAT",
                "domains",
                "WAYMARK_WEB_RISK_KEY",
                ThreatServer.KEY,
                "WAYMARK_WEB_RISK_URL",
                outside.url(),
                "WAYMARK_WEB_RISK_SCAN_QUOTA",
                "100000"));
        ServiceProcess abuse = waymark.installation().service(Service.ABUSE).with("WAYMARK_CREATE_URL", outside.url());
        desk = new Desk(waymark.start(Service.ABUSE));
        addLinks("a", 6_000, "https://example.org/");
        addLinks("z", 10, "https://swept.example/");
        sweepAtFirst =
                desk.post("/sweeps", Map.of("action", "disable", "host", "swept.example", "reason", "Spam"), 202);
        failToScanASurge(abuse);
        firstLog = abuse.log();

        abuse.kill();
        waymark.sql(Database.ABUSE).update("UPDATE job_lease SET held_until = now()");
        outside.feed = "listed.example";
        outside.feedHangs = false;
        leaveUnscanned();
        abuse.with("WAYMARK_CREATE_URL", waymark.service(Service.CREATE).url()).start();
    }

    private static void failToScanASurge(ServiceProcess abuse) throws Exception {
        eventually(() -> assertThat(abuse.log())
                .contains("Waiting for the topic " + waymark.topics().name("clicks")));
        try (Admin kafka = waymark.topics().admin()) {
            kafka.createTopics(List.of(new NewTopic(waymark.topics().name("clicks"), 1, (short) 1)))
                    .all()
                    .get();
        }
        addLinks("surging", 1, "https://surging.example/");
        outside.threats.add("https://surging.example/");
        List.of("a1", "surging1")
                .forEach(code -> desk.report(code, "198.51.100.1").then().statusCode(202));
        eventually(() -> {
            click("a1", 1);
            assertThat(desk.caseOf("a1")).doesNotContainEntry("reach", 0);
        });
        click("surging1", SURGE);
        eventually(() -> assertThat(abuse.metric("waymark_task_failures_total", "task=clicks"))
                .isGreaterThan(1));
    }

    private static void leaveUnscanned() {
        addLinks("refused", 20, "https://refused.example/");
        addLinks("behind", 1, "https://behind.example/");
        outside.refused.add("https://refused.example/");
        outside.threats.add("https://behind.example/");
        Sql mapping = waymark.sql(Database.MAPPING);
        mapping.update("UPDATE link SET unscanned_since = now() - interval '1 hour' WHERE code = 'behind1'");
        mapping.update("UPDATE link SET unscanned_since = now() WHERE code LIKE 'refused%'");
    }

    @AfterAll
    static void remove() {
        waymark.close();
        outside.close();
    }

    @Test
    void aSweepIsAcceptedWithoutTheCreateServiceAndGoesOnFromWhereItWas() {
        assertThat(sweepAtFirst.<String, Object>getMap(""))
                .containsAllEntriesOf(Map.of("done", false, "checked", 5_000, "changed", 0));

        eventually(() ->
                assertThat(desk.get("/sweeps").getBoolean("sweeps[0].done")).isTrue());
        assertThat(desk.get("/sweeps").getInt("sweeps[0].changed")).isEqualTo(10);
        assertThat(desk.get("/sweeps").getInt("sweeps[0].checked")).isBetween(6_010, 6_100);
        awaitDisabled("z7");
    }

    @Test
    void aFetchThatWasBrokenOffDoesNotWaitForTheFeedsInterval() {
        awaitFeed();
    }

    @Test
    void allLinksAreScannedAgainAfterADayThoughNoListHasChanged() {
        awaitFeed();
        desk.awaitRescan();
        addLinks("missed", 1, "https://listed.example/");

        waymark.sql(Database.ABUSE)
                .update("UPDATE rescan SET started_at = now() - interval '25 hours' WHERE name = 'lists'");

        awaitDisabled("missed1");
    }

    @Test
    void clicksThatComeAgainAfterAFailedScanAddToTheReachOnce() {
        awaitDisabled("surging1");

        eventually(() -> assertThat(desk.caseOf("surging1")).containsEntry("reach", SURGE));
    }

    @Test
    void linksThatWebRiskNeverAnswersHoldUpNoOther() {
        awaitDisabled("behind1");
    }

    @Test
    void aTopicThatIsNotMadeYetCausesNoWarning() {
        assertThat(firstLog).doesNotContain("UNKNOWN_TOPIC");
    }

    private static void addLinks(String prefix, int count, String url) {
        waymark.sql(Database.MAPPING).update(NEW_LINKS, url, prefix, count);
    }

    private static void click(String code, int times) {
        long now = System.currentTimeMillis();
        Click click = new Click(now, "localhost", code, "user:someone", "", "203.0.113.7", "", "", "", 0);
        waymark.topics()
                .send(
                        "clicks",
                        new ClickBatch(UUID.randomUUID(), now, 1, 0, Collections.nCopies(times, click)).encode());
    }

    private static void awaitFeed() {
        eventually(
                () -> assertThat(desk.get("/feeds").getInt("feeds[0].entries")).isOne());
    }

    private static void awaitDisabled(String code) {
        eventually(() -> assertThat(desk.get("/links/localhost/" + code).getString("link.status"))
                .isEqualTo("disabled"));
    }
}
