package io.waymark.system.clicksout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportsIT {
    private final Owner owner = Owner.fresh();
    private final Waymark waymark = owner.waymark();

    @Test
    void conversionsCountOnceByRouteAndCurrencyAndFollowTheirLink() {
        String code = owner.link(
                "'trackConversions': true, 'forwardQuery': true, 'campaign': 'shop', 'rules': [{'name': 'mail', 'when': {'query': {'m': null}}, 'url': 'example.org/m'}]");
        List<String> tokens = Stream.of("?m&wm_click=forged", "?m", "", "")
                .map(query -> owner.click(code + query).replaceFirst(".*?wm_click=", ""))
                .toList();
        String purchase = "{'click': '%s', 'name': 'purchase', 'id': '%s', 'amount': %s, 'currency': '%s'}";
        assertThat(tokens).doesNotHaveDuplicates();
        waymark.visitor().head("/" + code).then().header("Cache-Control", "private, no-store");

        owner.post(201, "conversions", purchase.formatted(tokens.get(0), "o-1", "19.90", "eur"));
        owner.post(200, "conversions", purchase.formatted(tokens.get(1), "o-1", "19.90", "EUR"));
        owner.post(201, "conversions", purchase.formatted(tokens.get(0), "o-2", "0.10", "EUR"));
        owner.post(201, "conversions", purchase.formatted(tokens.get(2), "o-3", "500", "JPY"));
        owner.post(201, "conversions", "{'click': '" + tokens.get(2) + "', 'name': 'signup'}");
        owner.post(200, "conversions", "{'click': '" + tokens.get(2) + "', 'name': 'signup'}");
        Owner next = Owner.fresh();
        assertThat(List.of(
                        next.post(422, "conversions", purchase.formatted(tokens.get(3), "a", "1", "EUR")),
                        owner.post(422, "conversions", purchase.formatted("forged", "a", "1", "EUR")),
                        owner.post(422, "conversions", purchase.formatted(tokens.get(3), "a", "1e999", "EUR")),
                        owner.post(422, "conversions", purchase.formatted(tokens.get(3), "a", "1", "EURO"))))
                .extracting(problem -> problem.getString("field"))
                .containsExactly("click", "click", "amount", "currency");

        JsonPath stats = await().until(() -> owner.get("stats/campaigns/shop"), found -> found.getInt("clicks") == 4);
        assertThat(List.of(stats.get("conversions"), stats.<Object>get("conversionRate")))
                .containsExactly(4, 0.5f);
        assertThat(stats.getList("revenue"))
                .containsExactlyInAnyOrder(
                        Map.of("currency", "EUR", "amount", 20f), Map.of("currency", "JPY", "amount", 500));
        assertThat(stats.getString("conversionsByRoute.collect { [it.value, it.conversions, it.rate] }"))
                .isEqualTo("[[default, 2, 0.5], [mail, 2, 0.5]]");
        assertThat(owner.get("stats/workspace?device=desktop").<Object>get("conversions"))
                .isNull();
        owner.moveTo(next, code);
        assertThat(List.of(
                        owner.get("stats/workspace").getInt("conversions"),
                        next.get("stats/links/localhost/" + code).getInt("conversions")))
                .containsExactly(0, 4);
    }

    @Test
    void aTagAddsUpItsLinksByMonthBesideThePeriodBefore() {
        Stream.of("'tags': ['Print']", "'tags': ['print', 'b']", "'tags': ['b']")
                .map(owner::link)
                .forEach(owner::click);
        owner.link("'tags': ['print']");
        await().until(() -> owner.get("stats/workspace").getInt("clicks") == 3);
        Instant soon = Instant.now().plus(Duration.ofHours(2));

        JsonPath month = owner.get("stats/tags/PRINT?interval=month&tz=Asia/Tokyo");
        JsonPath later =
                owner.get("stats/tags/print?compare=previous&from=" + soon + "&to=" + soon.plus(Duration.ofDays(3)));

        assertThat(Stream.of("clicks", "links", "linksClicked", "series.clicks.sum()")
                        .map(month::getInt))
                .containsExactly(2, 3, 2, 2);
        assertThat(month.<String>getList("series.start")).allMatch(start -> start.endsWith("-01T00:00:00+09:00"));
        assertThat(List.of(later.getInt("clicks"), later.getInt("previous.clicks")))
                .containsExactly(0, 2);
        assertThat(owner.get("tags").getString("tags.collect { it.tag + it.links }"))
                .isEqualTo("[Print3, b2]");
        Owner.fresh().ask("stats/tags/print").then().statusCode(404);
    }

    @Test
    void aShareShowsFiguresAloneAndEndsWithItsRevocationOrItsLinks() {
        List<String> codes = Stream.of("'externalId': 'c-17'", "", "", "'campaign': 'spring'")
                .map(owner::link)
                .toList();
        owner.click(codes.get(0));
        List<JsonPath> shares = Stream.concat(
                        codes.stream().limit(3).map(code -> "'code': '" + code + "'"),
                        Stream.of("'campaign': 'spring'"))
                .map(what -> owner.post(201, "shares", "{'title': 'Poster', " + what + "}"))
                .toList();
        List<String> paths = shares.stream()
                .map(share -> share.getString("url").replaceFirst(".*/shared/", "/api/v1/stats/shared/"))
                .toList();

        await().until(() -> waymark.anonymous().get(paths.get(0)).jsonPath().getInt("clicks") == 1);
        assertThat(waymark.anonymous().get(paths.get(0)).asString())
                .contains("Poster")
                .doesNotContain(
                        codes.get(0), "private-page", "c-17", owner.user().subject());
        assertThat(paths).allMatch(path -> waymark.anonymous().get(path).statusCode() == 200);
        Owner next = Owner.fresh();
        next.post(404, "shares", "{'code': '" + codes.get(0) + "'}");

        owner.call("DELETE", "shares/" + shares.get(0).getString("id"), "")
                .then()
                .statusCode(204);
        owner.call("DELETE", "links/localhost/" + codes.get(1), "");
        owner.moveTo(next, codes.get(2));
        owner.call("DELETE", "links/localhost/" + codes.get(3), "");

        assertThat(paths).allMatch(path -> waymark.anonymous().get(path).statusCode() == 404);
        assertThat(owner.get("shares").getList("shares")).isEmpty();
    }
}
