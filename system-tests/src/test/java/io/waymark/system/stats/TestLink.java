package io.waymark.system.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.awaitility.core.ConditionFactory;

/** A link made through the API, and clicks on it that are put straight into the topic. */
record TestLink(Waymark waymark, User owner, String code, String campaign) {
    static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
    static final String IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15"
            + " (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1";
    static final String CURL = "curl/8.5.0";

    /** The start of a UTC day well within raw retention. */
    @SuppressWarnings("TimeInStaticInitializer") // The day must not change if a run crosses midnight.
    static final Instant DAY = Instant.now().truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(10));

    static TestLink of(Waymark waymark, User owner) {
        return of(waymark, owner, Map.of());
    }

    static TestLink of(Waymark waymark, User owner, Map<String, String> fields) {
        String code = waymark.shorten(owner, "https://example.org/page", fields);
        return new TestLink(waymark, owner, code, fields.getOrDefault("campaign", ""));
    }

    static byte[] batch(List<Click> clicks) {
        return batch(clicks, 1, 0);
    }

    static byte[] batch(List<Click> clicks, int weight, long lost) {
        return new ClickBatch(UUID.randomUUID(), clicks.get(0).atMillis(), weight, lost, clicks).encode();
    }

    /** Waits for the analytics service to have made the topic. */
    static void send(Waymark waymark, byte[]... records) {
        waymark.service(Service.ANALYTICS);
        waymark.topics().send("clicks", records);
    }

    static ConditionFactory soon() {
        return await().pollInSameThread().pollDelay(Duration.ZERO).atMost(Duration.ofSeconds(60));
    }

    void send(Click... clicks) {
        send(waymark, batch(List.of(clicks)));
    }

    String workspace() {
        return "user:" + owner.subject();
    }

    Click click(Instant at, String userAgent) {
        return click(at, userAgent, "203.0.113.7", "", "");
    }

    Click click(Instant at, String userAgent, String address, String referrer, String country) {
        return new Click(
                at.toEpochMilli(), "localhost", code, workspace(), campaign, address, userAgent, referrer, country, 0);
    }

    String statsPath() {
        return "/api/v1/stats/links/localhost/" + code;
    }

    JsonPath stats(String query) {
        return waymark.as(owner)
                .get(statsPath() + query)
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    /** The stats, once they show these counts. */
    JsonPath awaitCounts(int clicks, int automated) {
        soon().untilAsserted(() -> {
            JsonPath stats = stats("");
            assertThat(List.of(stats.getInt("clicks"), stats.getInt("automated")))
                    .containsExactly(clicks, automated);
        });
        return stats("");
    }

    /** A breakdown as {@code value=clicks}, in its order. */
    static List<String> shares(JsonPath stats, String breakdown) {
        return stats.<Map<String, Object>>getList(breakdown).stream()
                .map(share -> share.get("value") + "=" + share.get("clicks"))
                .toList();
    }
}
