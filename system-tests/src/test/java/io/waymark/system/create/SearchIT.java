package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.items;
import static io.waymark.system.create.Account.problem;
import static io.waymark.system.create.Account.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import io.restassured.path.json.JsonPath;
import io.waymark.testkit.Waymark;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@Tag("both")
class SearchIT {
    private static final Waymark WAYMARK = Waymark.shared();

    /** A small workspace is read in order, and a large one through its indexes. */
    @ParameterizedTest(name = "behind {0} newer links")
    @ValueSource(ints = {1, 1_100})
    void findsWhatPeoplePasteAndType(int newerLinks) {
        Account owner = Account.fresh(WAYMARK, "waymark-unlimited");
        JsonPath report = owner.create(Map.of(
                "url", "https://example.com/r", "title", "Annual budget report", "tags", List.of("Sale", "Весна")));
        JsonPath menu = owner.create(Map.of("url", "https://example.com/m", "code", unique("菜單Größe")));
        JsonPath recipient =
                owner.create(Map.of("url", "https://example.com/p", "perRecipient", true, "externalId", "anna-1"));
        String path = owner.shorten("https://example.com/臺北/Москва?x='1'");
        String host = owner.shorten("https://臺北.example/路");
        String lengthy = owner.shorten("https://example.com/" + "a".repeat(2_000) + "/needle");
        owner.batch(Map.of("campaign", "newer", "links", items(newerLinks, "https://example.org/")));

        Map<String, List<String>> searches = new HashMap<>();
        for (JsonPath link : List.of(report, menu, recipient)) {
            String code = link.getString("code");
            String shortUrl = link.getString("shortUrl");
            List.of(code, shortUrl, " " + shortUrl + "?utm_source=mail", shortUrl + ".", "localhost/" + code)
                    .forEach(text -> searches.put(text, List.of(code)));
        }
        List.of("annual report", "REPORT\u3000annual", "udget", "bu", "ВЕСН")
                .forEach(text -> searches.put(text + " sale", List.of(report.getString("code"))));
        searches.put("annual report", List.of(report.getString("code")));
        searches.put("annual review", List.of());
        searches.put("GRÖSSE", List.of(menu.getString("code")));
        searches.put("單", List.of(menu.getString("code")));
        searches.put("Ö", List.of(menu.getString("code")));
        searches.put("anna-1", List.of(recipient.getString("code")));
        searches.put("臺北", List.of(host, path));
        searches.put("москва", List.of(path));
        searches.put("https://example.com/臺北/Москва?x='1'", List.of(path));
        searches.put("臺北.example/路", List.of(host));
        searches.put("/needle", List.of(lengthy));
        searches.put("' & !( \\ :*", List.of());

        assertSoftly(softly -> {
            searches.forEach((text, codes) ->
                    softly.assertThat(owner.listed("q", text)).as(text).containsExactlyElementsOf(codes));
            List.of("sale", "SALE", "весна")
                    .forEach(tag -> softly.assertThat(owner.listed("tag", tag))
                            .as(tag)
                            .containsExactly(report.getString("code")));
            softly.assertThat(owner.listed("tag", "sal")).isEmpty();
        });
        assertThat(Account.fresh(WAYMARK).listed("q", report.getString("shortUrl")))
                .as("in another workspace")
                .isEmpty();
    }

    @Test
    void theTextOfASendIsSearchedAmongTheNewestLinksOrWithinItsCampaign() {
        Account owner = Account.fresh(WAYMARK, "waymark-unlimited");
        List<String> codes = owner.batch(Map.of("campaign", "send", "links", items(1_100, "https://example.com/to/")))
                .getList("results.link.code");

        assertThat(owner.listed("q", "/to/999")).containsExactly(codes.get(999));
        assertThat(owner.listed("q", "/to/111")).containsExactly(codes.get(111));
        assertThat(owner.get(LINKS + "?campaign=send&q=/to/99").<String>getList("links.code"))
                .hasSize(11)
                .endsWith(codes.get(99));
    }

    @Test
    void repeatedFiltersAllApply() {
        Account owner = Account.fresh(WAYMARK);
        String both = owner.create(Map.of("url", "https://example.com/red/shoes", "tags", List.of("a", "b")))
                .getString("code");
        owner.create(
                Map.of("url", "https://example.com/red", "tags", List.of("a"), "campaign", "c", "externalId", "e"));
        owner.create(Map.of("url", "https://example.com/shoes", "tags", List.of("b")));

        assertSoftly(softly -> {
            List.of("tag=a&tag=b", "tag=b&tag=&tag=a", "q=/red&q=/shoes", "status=active&status=active&tag=a&tag=b")
                    .forEach(query -> softly.assertThat(
                                    owner.get(LINKS + "?" + query).<String>getList("links.code"))
                            .as(query)
                            .containsExactly(both));
            List.of(
                            "tag=a,b",
                            "status=active&status=disabled",
                            "campaign=c&campaign=d",
                            "externalId=e&externalId=f",
                            "domain=localhost&domain=other.example")
                    .forEach(query -> softly.assertThat(
                                    owner.get(LINKS + "?" + query).<String>getList("links.code"))
                            .as(query)
                            .isEmpty());
        });
        assertThat(problem(owner.call().get(LINKS + "?status=active&status=gone"), 400))
                .startsWith("status");
        assertThat(problem(owner.call().get(LINKS + "?q=a" + "&q=a".repeat(20)), 400))
                .contains("20 times at most");
    }
}
