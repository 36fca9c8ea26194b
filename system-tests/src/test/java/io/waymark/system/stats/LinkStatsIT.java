package io.waymark.system.stats;

import static io.waymark.system.stats.TestLink.CURL;
import static io.waymark.system.stats.TestLink.DAY;
import static io.waymark.system.stats.TestLink.FIREFOX;
import static io.waymark.system.stats.TestLink.IPHONE;
import static io.waymark.system.stats.TestLink.shares;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.core.click.Click;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkStatsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final User OWNER = User.fresh("waymark-unlimited");

    private final TestLink link = TestLink.of(WAYMARK, OWNER);

    @Test
    void aNewLinkHasZerosUnderEverySpellingForItsWorkspaceAlone() {
        String code = "Menu" + link.code();
        TestLink custom = TestLink.of(WAYMARK, OWNER, Map.of("code", code));

        JsonPath stats = WAYMARK.as(OWNER)
                .get("/api/v1/stats/links/LOCALHOST/" + code.toUpperCase(Locale.ROOT) + ".")
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();

        assertThat(stats.getString("code")).isEqualTo(code);
        assertThat(stats.getInt("clicks")).isZero();
        assertThat(stats.getList("series.clicks", Integer.class))
                .hasSizeBetween(30, 31)
                .containsOnly(0);
        WAYMARK.as(User.USER2).get(custom.statsPath()).then().statusCode(404);
        WAYMARK.as(OWNER).get(custom.statsPath() + "x").then().statusCode(404);
        WAYMARK.anonymous().get(custom.statsPath()).then().statusCode(401);
    }

    @Test
    void oneBrowserThreeTimesIsThreeClicksAndMachinesAreMarked() {
        String path = "/" + link.code();
        for (int i = 0; i < 3; i++) {
            WAYMARK.visitor()
                    .header("Referer", "https://news.example/story?id=1")
                    .get(path)
                    .then()
                    .statusCode(302);
        }
        WAYMARK.visitor().head(path).then().statusCode(302);
        WAYMARK.visitor().header("Sec-Purpose", "prefetch").get(path).then().statusCode(302);
        WAYMARK.visitor()
                .header("User-Agent", "WhatsApp/2.24.1 A")
                .get(path)
                .then()
                .statusCode(302);

        JsonPath stats = link.awaitCounts(3, 3);

        assertThat(shares(stats, "machines")).containsExactly("head=1", "prefetch=1", "preview=1");
        assertThat(shares(stats, "referrers")).containsExactly("news.example=3");
        assertThat(shares(stats, "countries")).containsExactly("unknown=3");
        assertThat(stats.getBoolean("estimated")).isFalse();
    }

    @Test
    @Tag("split")
    void clicksFallIntoTheBucketsOfTheZoneAndCanBeFiltered() {
        link.send(
                link.click(at(1), FIREFOX, "203.0.113.7", "", "DE"),
                link.click(at(23), IPHONE, "203.0.113.7", "t.co", "de"),
                link.click(at(23), IPHONE, "203.0.113.8", "t.co", "XX"),
                link.click(at(23), IPHONE, "203.0.113.8", "t.co", "XX"),
                link.click(at(50), CURL));
        JsonPath all = link.awaitCounts(4, 1);
        String days = "?from=" + date(0) + "&to=" + date(2);

        assertThat(shares(all, "countries")).containsExactly("DE=2", "unknown=2");
        assertThat(shares(all, "devices")).containsExactly("mobile=3", "desktop=1");
        assertThat(shares(all, "browsers")).containsExactly("Mobile Safari=3", "Firefox=1");
        assertThat(shares(all, "operatingSystems")).containsExactly("iOS=3", "Linux=1");
        assertThat(all.getInt("visitors")).isEqualTo(3);
        assertThat(all.getString("firstClickAt")).isEqualTo(at(1).toString());
        assertThat(all.getString("lastClickAt")).isEqualTo(at(23).toString());
        assertThat(link.stats(days).getList("series.clicks")).containsExactly(4, 0, 0);
        assertThat(link.stats(days).getList("series.automated")).containsExactly(0, 0, 1);

        JsonPath tokyo = link.stats(days + "&tz=Asia/Tokyo");
        assertThat(tokyo.getList("series.clicks")).containsExactly(1, 3, 0);
        assertThat(tokyo.getString("series[1].start")).isEqualTo(date(1) + "T00:00:00+09:00");
        assertThat(link.stats(days + "&tz=Asia/Kolkata").getString("note")).contains("not a whole number of hours");

        JsonPath hours = link.stats("?interval=hour&from=" + at(22) + "&to=" + at(25));
        assertThat(hours.getList("series.clicks")).containsExactly(0, 3, 0);
        assertThat(shares(hours, "referrers")).containsExactly("t.co=3");
        assertThat(shares(link.stats("?country=de&device=mobile"), "browsers")).containsExactly("Mobile Safari=1");
        assertThat(WAYMARK.as(OWNER)
                        .accept("text/csv")
                        .get(link.statsPath() + days)
                        .asString()
                        .lines())
                .contains("total,exact,4,1,3", "day," + DAY + ",4,0,", "country,DE,2,,", "kind,script,,1,");
    }

    @Test
    @Tag("split")
    void aRedeliveredBatchCountsOnce() {
        byte[] batch = TestLink.batch(List.of(link.click(DAY, FIREFOX)));
        TestLink.send(WAYMARK, batch, batch);
        link.awaitCounts(1, 0);
        double skipped = duplicates();

        TestLink.send(WAYMARK, batch);

        TestLink.soon().until(() -> duplicates() > skipped);
        assertThat(link.stats("").getInt("totalClicks")).isOne();
    }

    @Test
    @Tag("split")
    void whatVisitorsChooseIsCleanedAndCappedAndNoClickIsLost() {
        link.send(link.click(DAY, FIREFOX + "\0", "no address", "=cmd|\0", "\0"));
        link.awaitCounts(1, 0);
        link.send(IntStream.range(0, 300)
                .mapToObj(i -> link.click(DAY, FIREFOX, "::1", i + ".example", ""))
                .toArray(Click[]::new));

        assertThat(shares(link.awaitCounts(301, 0), "referrers"))
                .hasSize(201)
                .contains("unknown=1")
                .endsWith("other=101");
        assertThat(link.stats("?referrer=other").getInt("clicks")).isEqualTo(101);
    }

    @Test
    void importedClicksStandApart() {
        WAYMARK.sql(Database.MAPPING).update("UPDATE link SET imported_clicks = 42 WHERE code = ?", link.code());

        assertThat(link.stats("").getInt("importedClicks")).isEqualTo(42);
        assertThat(link.stats("").getInt("totalClicks")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "tz=Mars/Olympus,tz", "from=yesterday,from", "to=2030-02-30,to", "from=2030-02-02&to=2030-01-01,from",
        "interval=year,interval", "interval=hour&from=2001-01-01,from", "kind=ghost,kind", "format=xml,format"
    })
    void aBadParameterIsNamed(String query, String parameter) {
        assertThat(WAYMARK.as(OWNER)
                        .get(link.statsPath() + "?" + query)
                        .then()
                        .statusCode(400)
                        .extract()
                        .<String>path("detail"))
                .startsWith(parameter);
    }

    @Test
    @Tag("split")
    void theTopicHasItsRetentionAndTheApiItsDocument() throws Exception {
        link.send(link.click(DAY, FIREFOX));
        link.awaitCounts(1, 0);
        ConfigResource topic =
                new ConfigResource(ConfigResource.Type.TOPIC, WAYMARK.topics().name("clicks"));
        try (Admin kafka = WAYMARK.topics().admin()) {
            assertThat(kafka.describeConfigs(List.of(topic))
                            .all()
                            .get()
                            .get(topic)
                            .get("retention.ms")
                            .value())
                    .isEqualTo(String.valueOf(Duration.ofDays(3).toMillis()));
        }

        JsonPath document =
                WAYMARK.anonymous().get("/api/v1/stats/openapi?format=json").jsonPath();
        assertThat(document.<String, Object>getMap("paths").keySet())
                .contains("/api/v1/stats/top")
                .noneMatch(path -> path.contains("internal"));
        assertThat(document.<String, Object>getMap("components.schemas.LinkStats.properties"))
                .containsKeys("clicks", "series", "importedClicks");
    }

    private static double duplicates() {
        return WAYMARK.service(Service.ANALYTICS).metric("waymark_analytics_clicks_skipped_total", "reason=duplicate");
    }

    private static Instant at(int hours) {
        return DAY.plus(Duration.ofHours(hours));
    }

    private static LocalDate date(int days) {
        return LocalDate.ofInstant(DAY, ZoneOffset.UTC).plusDays(days);
    }
}
