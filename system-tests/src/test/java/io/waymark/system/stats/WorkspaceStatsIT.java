package io.waymark.system.stats;

import static io.waymark.system.stats.TestLink.CURL;
import static io.waymark.system.stats.TestLink.DAY;
import static io.waymark.system.stats.TestLink.FIREFOX;
import static io.waymark.system.stats.TestLink.IPHONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("split")
@Tag("slow")
class WorkspaceStatsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final String CLICKED = "/campaigns/spring/clicked";

    private final User owner = User.fresh("waymark-unlimited");

    @Test
    void aCampaignsCursorGivesEachClickedLinkOnceWithItsSendersId() {
        TestLink ann = recipient("=ann");
        TestLink bob = recipient("bob");
        TestLink eve = recipient("eve");
        assertThat(get("/campaigns/spring").getInt("links")).isEqualTo(3);
        ann.send(bob.click(DAY, FIREFOX), ann.click(DAY.plusSeconds(1), FIREFOX), eve.click(DAY, CURL));
        ann.awaitCounts(1, 0);

        JsonPath first = get(CLICKED + "?limit=1");
        JsonPath second = get(CLICKED + "?cursor=" + first.getString("nextCursor"));
        assertThat(first.getList("links.externalId")).containsExactly("bob");
        assertThat(first.getBoolean("more")).isTrue();
        assertThat(second.getList("links.firstClickAt"))
                .containsExactly(DAY.plusSeconds(1).toString());
        assertThat(second.getBoolean("more")).isFalse();
        assertThat(get("/campaigns/spring").getInt("linksClicked")).isEqualTo(2);

        ann.send(ann.click(DAY.plusSeconds(9), FIREFOX), eve.click(DAY.minusSeconds(9), FIREFOX));
        eve.awaitCounts(1, 1);
        assertThat(get(CLICKED + "?cursor=" + second.getString("nextCursor")).getList("links.externalId"))
                .containsExactly("eve");
        assertThat(get("/campaigns/spring").getInt("clicks")).isEqualTo(4);

        WAYMARK.as(owner).delete("/api/v1/links/localhost/" + bob.code()).then().statusCode(204);
        assertThat(WAYMARK.as(owner)
                        .get("/api/v1/stats" + CLICKED + "?format=csv&limit=1")
                        .asString()
                        .lines()
                        .map(row -> row.split(",")[3]))
                .containsExactly("externalId", "", "'=ann", "eve");
        WAYMARK.as(User.USER2)
                .get("/api/v1/stats/campaigns/spring-" + ann.code())
                .then()
                .statusCode(404);
        assertThat(WAYMARK.as(User.fresh())
                        .get("/api/v1/stats" + CLICKED)
                        .jsonPath()
                        .getList("links"))
                .isEmpty();
    }

    @Test
    void aLinkFirstClickedUnderTheLastClickPolicyIsNotListedAgain() {
        TestLink ann = recipient("ann");
        ann.send(ann.click(DAY, FIREFOX));
        ann.awaitCounts(1, 0);
        // That policy leaves a last click and no count.
        WAYMARK.sql(Database.ANALYTICS)
                .update("UPDATE link_total SET clicks = 0, first_click = NULL WHERE workspace = ?", ann.workspace());

        ann.send(ann.click(DAY, FIREFOX));
        ann.awaitCounts(2, 0);

        assertThat(get("/campaigns/spring").getInt("linksClicked")).isOne();
        assertThat(get(CLICKED).getList("links.code")).containsExactly(ann.code());
    }

    @Test
    void aLargeSendIsPagedWithoutHolesOrRepeats() {
        List<String> codes = IntStream.range(0, 2_500).mapToObj(i -> "r" + i).toList();
        TestLink.send(
                WAYMARK,
                TestLink.batch(codes.stream()
                        .map(code -> new TestLink(WAYMARK, owner, code, "spring").click(DAY, FIREFOX))
                        .toList()));
        TestLink.soon().until(() -> get("/workspace").getInt("clicks") == codes.size());

        assertThat(WAYMARK.as(owner)
                        .get("/api/v1/stats" + CLICKED + "?format=csv&limit=7")
                        .asString()
                        .lines()
                        .skip(1)
                        .map(row -> row.split(",")[1]))
                .containsExactlyInAnyOrderElementsOf(codes);
    }

    @Test
    void widerStatsTopLinksAndTotalsAgree() {
        TestLink steady = TestLink.of(WAYMARK, owner);
        TestLink sudden = recipient("ann");
        Instant later = DAY.plus(Duration.ofDays(3));
        steady.send(
                steady.click(DAY, FIREFOX),
                steady.click(DAY, FIREFOX),
                steady.click(later, IPHONE),
                steady.click(later, CURL),
                sudden.click(later, IPHONE),
                sudden.click(later, IPHONE));
        steady.awaitCounts(3, 1);

        assertThat(get("/workspace").getInt("clicks")).isEqualTo(5);
        assertThat(get("/workspace").getList("dailyVisitors.visitors")).containsExactly(1, 1);
        assertThat(get("/domains/localhost").getInt("clicks")).isEqualTo(5);
        assertThat(get("/domains/other.example").getInt("clicks")).isZero();
        assertThat(get("/top").getList("links.code")).containsExactly(steady.code(), sudden.code());
        assertThat(get("/top?from=" + later).getList("links.clicks")).containsExactly(2, 1);
        assertThat(get("/top?from=" + later + "&to=" + later.plusSeconds(1)).getList("links.clicks"))
                .containsExactly(2, 1);
        assertThat(get("/top?device=desktop").getList("links.clicks")).containsExactly(2);
        assertThat(get("/top?campaign=spring&domain=localhost").getList("links.code"))
                .containsExactly(sudden.code());

        Object page = Map.of(
                "links",
                Stream.of(sudden.code(), "unclicked", steady.code())
                        .map(code -> Map.of("domain", "localhost", "code", code))
                        .toList());
        assertThat(WAYMARK.as(owner)
                        .body(page)
                        .post("/api/v1/stats/totals")
                        .jsonPath()
                        .getList("totals.clicks"))
                .containsExactly(2, 0, 3);
        assertThat(WAYMARK.as(User.USER2)
                        .body(page)
                        .post("/api/v1/stats/totals")
                        .jsonPath()
                        .getList("totals.clicks"))
                .containsOnly(0);
        WAYMARK.as(owner)
                .body("{\"links\":[{}]}")
                .post("/api/v1/stats/totals")
                .then()
                .statusCode(400);

        Object asked = Map.of(
                "links",
                List.of(Map.of("workspace", steady.workspace(), "domain", "localhost", "code", steady.code())));
        assertThat(WAYMARK.internal(Service.ANALYTICS)
                        .body(asked)
                        .post("/internal/v1/last-clicks")
                        .jsonPath()
                        .getList("links.lastClickAt"))
                .containsExactly(later.toString());
    }

    private TestLink recipient(String externalId) {
        return TestLink.of(WAYMARK, owner, Map.of("campaign", "spring", "externalId", externalId));
    }

    private JsonPath get(String path) {
        return WAYMARK.as(owner)
                .get("/api/v1/stats" + path)
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }
}
