package io.waymark.system.stats;

import static io.waymark.system.stats.TestLink.CURL;
import static io.waymark.system.stats.TestLink.DAY;
import static io.waymark.system.stats.TestLink.FIREFOX;
import static io.waymark.system.stats.TestLink.shares;
import static io.waymark.system.stats.TestLink.soon;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One installation's life: it locates visitors, then is told to keep less. */
@Tag("data")
@Tag("split")
@Tag("long")
class StatsPrivacyIT {
    private static final Path MAXMIND = Waymark.checkout().resolve("../shared/data/maxmind");
    private static final String IN_BOXFORD = "2.125.160.217";

    @Test
    void placesAreFoundThenRawEventsAndSaltsAreDroppedAndLastClickKeepsOneTime(@TempDir Path folder)
            throws IOException {
        Path geo = Files.copy(MAXMIND.resolve("GeoLite2-Country-Test.mmdb"), folder.resolve("geo.mmdb"));
        try (Waymark waymark =
                Waymark.with(Map.of("WAYMARK_GEOIP_DATABASE", geo.toString(), "WAYMARK_STATS_CITIES", "true"))) {
            waymark.start(Service.CREATE, Service.ANALYTICS);
            TestLink old = TestLink.of(waymark, User.ADMIN);
            byte[] oldBatch = TestLink.batch(List.of(old.click(DAY, FIREFOX, IN_BOXFORD, "", "FR")));
            TestLink.send(waymark, oldBatch);
            assertThat(shares(old.awaitCounts(1, 0), "countries")).containsExactly("GB=1");

            Files.copy(MAXMIND.resolve("GeoLite2-City-Test.mmdb"), geo, StandardCopyOption.REPLACE_EXISTING);
            old.send(old.click(DAY, FIREFOX, IN_BOXFORD, "", ""));
            assertThat(shares(old.awaitCounts(2, 0), "cities")).containsExactly("Boxford=1", "unknown=1");

            TestLink link = TestLink.of(waymark, User.ADMIN, Map.of("campaign", "spring"));
            TestLink scanned = TestLink.of(waymark, User.ADMIN, Map.of("campaign", "spring"));
            scanned.send(scanned.click(DAY, CURL));
            scanned.awaitCounts(0, 1);

            Sql database = waymark.sql(Database.ANALYTICS);
            assertThat(database.update(
                            "UPDATE visitor_salt SET discard_at = discard_at - ?",
                            Duration.ofHours(3).toMillis()))
                    .isOne();
            ServiceProcess analytics = waymark.service(Service.ANALYTICS);
            analytics.stop();
            analytics
                    .with("WAYMARK_STATS_RAW_RETENTION", "5d")
                    .with("WAYMARK_POLICY_CLICK_STATS", "last-click")
                    .start();
            soon().until(() ->
                    database.number("SELECT (SELECT count(*) FROM raw_batch) + (SELECT count(*) FROM visitor_salt)")
                            == 0);

            TestLink.send(waymark, oldBatch);
            soon().until(() -> analytics.metric("waymark_analytics_clicks_skipped_total", "reason=expired") == 1);
            assertThat(old.stats("").getInt("clicks")).isEqualTo(2);

            Instant last = Instant.now().truncatedTo(ChronoUnit.SECONDS).minusSeconds(60);
            link.send(
                    scanned.click(last, FIREFOX),
                    link.click(last, FIREFOX),
                    link.click(last.minusSeconds(5), FIREFOX),
                    link.click(last.plusSeconds(5), CURL));
            JsonPath stats = soon().until(() -> link.stats(""), read -> read.getString("lastClickAt") != null);
            assertThat(stats.<String, Object>getMap(""))
                    .containsAllEntriesOf(Map.of(
                            "mode", "last-click", "lastClickAt", last.toString(), "totalClicks", 0, "automated", 0))
                    .containsEntry("firstClickAt", null);
            assertThat(database.number("SELECT sum(size) FROM raw_batch")).isZero();

            assertThat(waymark.as(User.ADMIN)
                            .get("/api/v1/stats/campaigns/spring/clicked")
                            .jsonPath()
                            .getList("links.code"))
                    .containsExactlyInAnyOrder(link.code(), scanned.code());

            waymark.service(Service.CREATE).stop();
            assertThat(old.stats("").getInt("clicks"))
                    .as("while the create service is down")
                    .isEqualTo(2);
        }
    }
}
