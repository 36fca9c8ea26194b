package io.waymark.system.stats;

import static io.waymark.system.stats.TestLink.soon;
import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.click.ClickBatch;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Wait;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** One installation's life: it records no clicks, and then a sample of them. */
@Tag("slow")
@Tag("split")
@Tag("long")
class ClickPolicyIT {
    private static final String POLICY = "WAYMARK_POLICY_CLICK_STATS";
    private static final int ONE_IN = 3;

    private final Waymark waymark = Waymark.with(Map.of(POLICY, "none"));
    private final Instant start = Instant.now();

    @AfterEach
    void remove() {
        waymark.close();
    }

    @Test
    void noneKeepsNothingAndBestEffortSaysThatItEstimates() {
        waymark.start(Service.CREATE, Service.ANALYTICS, Service.REDIRECT);
        TestLink link = TestLink.of(waymark, User.ADMIN);

        keepsNothing(link);
        waymark.service(Service.ANALYTICS).stop();
        Wait.forEach(
                List.of(Service.ANALYTICS, Service.REDIRECT),
                service -> waymark.service(service)
                        .with(POLICY, "best-effort")
                        .with("WAYMARK_POLICY_CLICK_SAMPLING", String.valueOf(ONE_IN))
                        .start());
        estimates(link);
    }

    private void keepsNothing(TestLink link) {
        ServiceProcess analytics = waymark.service(Service.ANALYTICS);
        soon().until(() -> analytics.metric("waymark_analytics_partitions") > 0);
        visit(link, 5);
        waymark.service(Service.REDIRECT).stop();
        assertThat(waymark.topics().readAll("clicks")).isEmpty();

        // As from a redirect replica that has the earlier policy still.
        link.send(link.click(Instant.now(), TestLink.FIREFOX));
        soon().until(() -> analytics.metric("waymark_analytics_clicks_skipped_total", "reason=policy") == 1);

        assertThat(link.stats("").<String, Object>getMap(""))
                .containsAllEntriesOf(Map.of("mode", "none", "clicks", 0, "automated", 0))
                .containsEntry("lastClickAt", null);
        waymark.as(User.ADMIN)
                .body("{}")
                .post("/api/v1/stats/access-logs")
                .then()
                .statusCode(409);
        soon().until(() -> waymark.sql(Database.ANALYTICS).number("SELECT count(*) FROM raw_batch") == 1);
        assertThat(waymark.sql(Database.ANALYTICS).number("SELECT sum(size) FROM raw_batch"))
                .isZero();
    }

    private void estimates(TestLink link) {
        visit(link, 60);
        soon().until(() -> sampledInTheTopic() > 0);
        waymark.service(Service.REDIRECT).stop();
        int sampled = sampledInTheTopic();

        assertThat(sampled).isLessThan(60);
        assertThat(link.awaitCounts(sampled * ONE_IN, 0).<String, Object>getMap(""))
                .containsAllEntriesOf(Map.of("mode", "best-effort", "estimated", true, "visitors", 1));
        assertThat(waymark.internal(Service.ANALYTICS)
                        .get("/internal/v1/coverage?from=" + start + "&to=" + Instant.now())
                        .jsonPath()
                        .getList("gaps.reason"))
                .contains("not-recorded", "best-effort", "sampled");
    }

    private void visit(TestLink link, int times) {
        for (int i = 0; i < times; i++) {
            waymark.visitor().get("/" + link.code()).then().statusCode(302);
        }
    }

    private int sampledInTheTopic() {
        return waymark.topics().readAll("clicks").stream()
                .map(record -> ClickBatch.decode(record.value()))
                .filter(batch -> batch.weight() == ONE_IN)
                .mapToInt(batch -> batch.clicks().size())
                .sum();
    }
}
