package io.waymark.system.create;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import io.restassured.path.json.JsonPath;
import io.waymark.testkit.Waymark;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CampaignRecipientsIT {
    private final Account sender = Account.fresh(Waymark.shared());
    private final String campaign = Account.unique("c");
    private final String path = "/api/v1/campaigns/" + campaign;

    private JsonPath send(String... idsAndUrls) {
        return sender.batch(Map.of(
                "campaign",
                campaign,
                "oneEach",
                true,
                "links",
                Stream.of(idsAndUrls)
                        .map(row -> Map.of("externalId", row.split(" ")[0], "url", row.split(" ")[1]))
                        .toList()));
    }

    @Test
    void aCorrectedListGivesNobodyASecondLink() {
        String first = send("a example.com/a", "b javascript:x").getString("results[0].link.code");

        JsonPath again = send("b example.com/b", "a example.com/a", "b example.com/b", "a example.com/other");

        assertThat(again.getString("results[1].link.code")).isEqualTo(first);
        assertThat(again.getString("results[2].link.code"))
                .isEqualTo(again.getString("results[0].link.code"))
                .isNotEqualTo(first);
        assertThat(again.getString("results[3].error.reason")).isEqualTo("recipient-has-link");
        assertThat(sender.get(path).getInt("links")).isEqualTo(2);
    }

    @Test
    void aGraceKeepsRecipientsButNoDestinationUntilItIsOver() {
        String code = send("+15550100 example.com/a").getString("results[0].link.code");
        sender.call().body(Map.of("graceDays", 91)).patch(path).then().statusCode(422);
        sender.call().body(Map.of("graceDays", 90)).patch(path).then().statusCode(200);

        sender.call().post(path + "/expire").then().statusCode(202);

        await().untilAsserted(
                        () -> assertThat(sender.link(code).getString("url")).isNull());
        assertThat(sender.link(code).getString("externalId")).isEqualTo("+15550100");
        assertThat(sender.get(path).getString("state")).isEqualTo("ended");
        sender.call().post(path + "/enable").then().statusCode(409).body("detail", containsString("have ended"));

        sender.call().body(Map.of("graceDays", 0)).patch(path).then().statusCode(200);
        await().untilAsserted(() ->
                assertThat(sender.link(code).getString("externalId")).isNull());
    }
}
