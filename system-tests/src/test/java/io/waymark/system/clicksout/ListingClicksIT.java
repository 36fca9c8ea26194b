package io.waymark.system.clicksout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.stack.installation.Database;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class ListingClicksIT {
    private final Owner owner = Owner.fresh();
    private final Waymark waymark = owner.waymark();

    @Test
    void pagesAndFilesHaveEachClickOnceWithItsRecipientAndNoAddress() {
        String sent = owner.link("'campaign': 'sms', 'externalId': '=c-17'");
        String plain = owner.link("");
        Stream.of(sent, plain, plain, sent, plain).forEach(owner::click);
        JsonPath all = owner.awaitListed("", 5);

        assertThat(all.<String>getList("clicks.code")).containsExactlyInAnyOrder(sent, plain, plain, sent, plain);
        assertThat(all.<String, Object>getMap("clicks.find { it.campaign }"))
                .containsAllEntriesOf(Map.of(
                        "kind",
                        "person",
                        "route",
                        "default",
                        "externalId",
                        "=c-17",
                        "campaign",
                        "sms",
                        "browser",
                        "Firefox"));
        List<String> paged = new ArrayList<>();
        String cursor = "";
        for (int i = 0; i < 4; i++) {
            JsonPath page = owner.get("stats/clicks?limit=2&cursor=" + cursor);
            paged.addAll(page.getList("clicks.id"));
            cursor = page.getString("nextCursor");
        }
        assertThat(paged).doesNotHaveDuplicates().isEqualTo(all.getList("clicks.id"));
        assertThat(Stream.of("code=" + plain, "campaign=sms", "domain=localhost", "to=2020-01-01")
                        .map(query -> owner.get("stats/clicks?" + query)
                                .getList("clicks")
                                .size()))
                .containsExactly(3, 2, 5, 0);
        Response csv = owner.ask("stats/clicks?format=csv&limit=2");
        assertThat(csv.asString().lines())
                .hasSize(6)
                .anyMatch(line -> line.contains(",'=c-17,"))
                .noneMatch(line -> line.contains("203.0.113"));
        assertThat(owner.ask("stats/clicks?format=jsonl").asString().lines())
                .hasSize(5)
                .noneMatch(line -> line.contains("203.0.113"));
        owner.ask("stats/clicks?cursor=17").then().statusCode(400);
        Owner.fresh().ask("stats/clicks?code=" + plain).then().statusCode(404);

        owner.call("DELETE", "links/localhost/" + sent, "");
        owner.click(plain);
        owner.awaitListed("cursor=" + csv.header("Waymark-Next-Cursor"), 1);
        assertThat(owner.get("stats/clicks").getList("clicks.externalId")).containsOnlyNulls();
    }

    @Test
    @Tag("split")
    void aLateBatchOfTwoWorkspacesComesAfterTheCursorAndKeepsItsIdsThroughAnErasure() {
        Owner other = Owner.fresh();
        String recipient = "gone-" + Secrets.randomHex(6);
        String erased = owner.link("'externalId': '" + recipient + "'");
        String kept = owner.link("");
        owner.click(kept);
        String cursor = owner.awaitListed("", 1).getString("nextCursor");
        long lastWeek = Instant.now().minus(Duration.ofDays(7)).toEpochMilli();
        BiFunction<Owner, String, Click> click = (of, code) ->
                new Click(lastWeek, "localhost", code, of.workspace(), "", "203.0.113.7", "curl/8", "", "", 0);
        List<Click> clicks = new ArrayList<>(List.of(click.apply(owner, erased), click.apply(owner, kept)));
        clicks.addAll(Collections.nCopies(3_000, click.apply(other, other.link(""))));
        byte[] batch = new ClickBatch(UUID.randomUUID(), lastWeek, 1, 0, clicks).encode();

        waymark.topics().send("clicks", batch);
        List<String> ids = owner.awaitListed("cursor=" + cursor, 2).getList("clicks.id");
        waymark.topics().send("clicks", batch);

        assertThat(waymark.sql(Database.ANALYTICS)
                        .number("SELECT sum(size) FROM raw_batch WHERE workspace = ?", owner.workspace()))
                .as("the clicks that a page of this workspace can read")
                .isEqualTo(3);
        new Owner(waymark, User.ADMIN).post(202, "erasures", "{'externalId': '" + recipient + "', 'expectedLinks': 1}");
        assertThat(owner.awaitListed("cursor=" + cursor, 1).getString("clicks[0].id"))
                .isEqualTo(ids.get(1));
        assertThat(other.ask("stats/clicks?format=jsonl").asString().lines())
                .hasSize(3_000)
                .doesNotHaveDuplicates();
    }

    @Test
    void aLinksClicksGoWithIt() {
        Owner next = Owner.fresh();
        String code = owner.link("");
        next.link("");
        owner.click(code);
        String id = owner.awaitListed("", 1).getString("clicks[0].id");

        owner.moveTo(next, code);

        assertThat(owner.get("stats/clicks").getList("clicks")).isEmpty();
        assertThat(next.get("stats/clicks?code=" + code).<String>getList("clicks.id"))
                .containsExactly(id);
    }

    @Test
    void aMisprintIsListedForTheOperatorUntilItIsMadeAndAScanBringsLittle() {
        Owner operator = new Owner(waymark, User.ADMIN);
        String misprint = "mneu" + Secrets.randomHex(4);
        String scanned = "scan" + Secrets.randomHex(4);
        IntStream.range(0, 90)
                .forEach(i -> waymark.visitor()
                        .header("X-Forwarded-For", "2001:db8:5ca::1")
                        .get("/" + scanned + i));
        IntStream.range(0, 40)
                .forEach(i -> waymark.visitor()
                        .header("X-Forwarded-For", "198.18.77." + i)
                        .get("/" + misprint));
        Supplier<Object> visits = () -> operator.get("stats/not-found?domain=localhost")
                .get("paths.find { it.value == '" + misprint + "' }?.clicks");

        await().until(() -> Objects.equals(visits.get(), 40));
        assertThat(waymark.sql(Database.ANALYTICS)
                        .number("SELECT count(*) FROM not_found WHERE path LIKE ?", scanned + "%"))
                .isBetween(1L, 30L);
        owner.ask("stats/not-found?domain=localhost").then().statusCode(403);
        owner.link("'code': '" + misprint + "'");
        assertThat(visits.get()).isNull();
    }
}
