package io.waymark.system.stats;

import static io.waymark.system.stats.TestLink.FIREFOX;
import static io.waymark.system.stats.TestLink.soon;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.core.click.Click;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.Outage;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.config.ConfigResource;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** However clicks are lost, the stats say so, and the sunset is told. */
@Tag("slow")
@Tag("split")
@Tag("long")
class LostClicksIT {
    private static final User OWNER = User.fresh("waymark-unlimited");

    private static Waymark waymark;

    private final TestLink link = TestLink.of(waymark, OWNER);

    @BeforeAll
    static void install() {
        waymark = Waymark.with(Map.of()).start(Service.CREATE, Service.ANALYTICS, Service.REDIRECT);
    }

    @AfterAll
    static void remove() {
        waymark.close();
    }

    @BeforeEach
    void forgetEarlierGaps() {
        visit(waymark.service(Service.REDIRECT), 1);
        link.awaitCounts(1, 0);
        waymark.sql(Database.ANALYTICS).update("DELETE FROM gap");
        assertThat(link.stats("").getBoolean("incomplete")).isFalse();
    }

    @Test
    void aSpoolThatFilledBeforeARestartIsAGapAtTheTimeOfTheLoss() {
        try (ServiceProcess replica = withoutKafka().with("WAYMARK_CLICKS_SPOOL_SIZE", "1K")) {
            replica.start();
            soon().until(() -> {
                visit(replica, 5);
                return replica.metric("waymark_clicks_lost_total", "reason=spool-full") > 0;
            });
            Instant from = Instant.now();
            visit(replica, 5);
            Instant to = Instant.now();
            replica.stop();
            // Another replica's click must not shorten the gap.
            visit(waymark.service(Service.REDIRECT), 1);
            link.awaitCounts(2, 0);

            withKafka(replica).start();

            assertGap("lost", from, to);
            assertThat(FormBrowser.signedIn(waymark, OWNER).open(waymark.apiUrl() + "/clicks/stats"))
                    .contains("may have been lost");
            replica.stop();
        }
    }

    @Test
    void aKillIsAGapAndAnOrderlyRestartIsNone() {
        ServiceProcess replica = waymark.service(Service.REDIRECT);
        replica.restart();
        visit(replica, 1);
        assertThat(link.awaitCounts(2, 0).getBoolean("incomplete")).isFalse();
        Instant from = Instant.now();
        visit(replica, 1);
        replica.kill();
        Instant to = Instant.now();

        replica.start();

        assertGap("lost", from, to);
    }

    @Test
    void aSpoolFolderThatIsRemovedOrUnusableLosesNothing() throws IOException {
        ServiceProcess replica = waymark.service(Service.REDIRECT);
        Path spool = replica.dataFolder().resolve("spool");

        try {
            Folder.delete(spool);
            visit(replica, 10);
            briefly().until(() -> link.stats("").getInt("clicks") == 11);
            Folder.delete(spool);
            Files.createFile(spool);
            visit(replica, 10);

            assertThat(link.awaitCounts(21, 0).getBoolean("incomplete")).isFalse();
        } finally {
            Folder.delete(spool);
            Files.createDirectories(spool);
        }
    }

    @Test
    void aDeletedTopicIsAGapAndComesBackWithItsSettings() throws Exception {
        ServiceProcess replica = waymark.service(Service.REDIRECT);
        String topic = waymark.topics().name("clicks");
        // This raises the leader epochs that the consumer remembers above those of the next topic.
        Outage.stop(waymark.servers().kafka()).close();
        visit(replica, 1);
        link.awaitCounts(2, 0);
        Instant from = Instant.now();
        Instant to;
        TestLink later = TestLink.of(waymark, OWNER);
        try (Admin admin = waymark.topics().admin()) {
            Outage frozen = Outage.freeze(waymark.service(Service.ANALYTICS));
            try (frozen) {
                ship(replica, 40);
                to = Instant.now();
                admin.deleteTopics(List.of(topic)).all().get();
                double shipped = replica.metric("waymark_clicks_shipped_total");
                Waymark.visitor(replica).get("/" + later.code()).then().statusCode(302);
                // The producer makes the broker create the topic, with the broker's defaults.
                soon().until(() -> replica.metric("waymark_clicks_shipped_total") > shipped);
            }

            assertGap("lost", from, to);
            later.awaitCounts(1, 0);
            ConfigResource settings = new ConfigResource(ConfigResource.Type.TOPIC, topic);
            briefly().untilAsserted(() -> {
                assertThat(admin.describeTopics(List.of(topic))
                                .allTopicNames()
                                .get()
                                .get(topic)
                                .partitions())
                        .hasSize(6);
                assertThat(admin.describeConfigs(List.of(settings))
                                .all()
                                .get()
                                .get(settings)
                                .get("retention.ms")
                                .value())
                        .isEqualTo(String.valueOf(Duration.ofDays(3).toMillis()));
            });
            soon().until(() -> waymark.service(Service.ANALYTICS).metric("waymark_analytics_partitions") == 6);
            later.awaitCounts(1, 0);
        }
    }

    @Test
    void aClickThatNamesNoLinkIsAGap() {
        Instant at = Instant.now();

        link.send(new Click(at.toEpochMilli(), "localhost", "", link.workspace(), "", "", FIREFOX, "", "", 0));

        assertGap("unreadable", at, at);
    }

    @Test
    @Tag("tools")
    void aReplicaWithAWrongClockLosesAndMisfilesNoClick() {
        int clicks = 1;
        for (Duration offset : List.of(Duration.ofDays(30), Duration.ofDays(-30))) {
            try (ServiceProcess replica = waymark.newReplica(Service.REDIRECT).withClockOffset(offset)) {
                replica.start();
                Instant from = Instant.now();
                visit(replica, 1);
                int expected = ++clicks;

                JsonPath stats = briefly().until(() -> link.stats(""), read -> read.getInt("clicks") == expected);

                assertThat(Instant.parse(stats.getString("lastClickAt")))
                        .isBetween(from.minusSeconds(60), from.plusSeconds(60));
                // Kafka's retention goes by these.
                assertThat(waymark.topics().readAll("clicks"))
                        .allSatisfy(record -> assertThat(Instant.ofEpochMilli(record.timestamp()))
                                .isAfter(from.minus(Duration.ofHours(1))));
            }
        }
    }

    private static ServiceProcess withoutKafka() {
        return waymark.newReplica(Service.REDIRECT)
                .with("WAYMARK_KAFKA_SERVERS", Part.HOST + ":" + Ports.free())
                .with("WAYMARK_CLICKS_DRAIN_TIMEOUT", "1s");
    }

    private static ServiceProcess withKafka(ServiceProcess replica) {
        return replica.with("WAYMARK_KAFKA_SERVERS", waymark.servers().kafka().address())
                .with("WAYMARK_CLICKS_DRAIN_TIMEOUT", "30s");
    }

    private void visit(ServiceProcess replica, int times) {
        soon().until(() -> replica.metric("waymark_dependency_up", "name=postgres") == 1);
        for (int i = 0; i < times; i++) {
            Waymark.visitor(replica).get("/" + link.code()).then().statusCode(302);
        }
    }

    private void ship(ServiceProcess replica, int clicks) {
        double before = replica.metric("waymark_clicks_shipped_total");
        visit(replica, clicks);
        soon().until(() -> replica.metric("waymark_clicks_shipped_total") >= before + clicks);
    }

    /** The sunset retires nothing on a range that the coverage route gives a gap for. */
    private void assertGap(String reason, Instant from, Instant to) {
        briefly().until(() -> link.stats("").getBoolean("incomplete"));
        JsonPath coverage = waymark.internal(Service.ANALYTICS)
                .get("/internal/v1/coverage?from=" + from + "&to=" + to.plusMillis(1))
                .jsonPath();
        assertThat(coverage.getBoolean("complete")).isFalse();
        assertThat(coverage.getList("gaps.reason")).contains(reason);
        assertThat(Instant.parse(coverage.getString("gaps.find { it.reason == '" + reason + "' }.from")))
                .isBetween(from.minus(Duration.ofMinutes(10)), from);
    }

    private static ConditionFactory briefly() {
        return soon().atMost(Duration.ofSeconds(30));
    }
}
