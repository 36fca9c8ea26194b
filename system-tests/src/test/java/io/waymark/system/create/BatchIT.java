package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.items;
import static io.waymark.system.create.Account.path;
import static io.waymark.system.create.Account.problem;
import static io.waymark.system.create.Account.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.stack.installation.Database;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class BatchIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final Account SENDER = Account.fresh(WAYMARK);

    @Test
    void answersInOrderAndABadItemFailsAlone() {
        String code = unique("twice");
        JsonPath answer = SENDER.batch(Map.of(
                "campaign",
                unique("send"),
                "links",
                List.of(
                        Map.of("url", "https://example.com/0", "externalId", "first"),
                        Map.of("url", "javascript:alert(1)"),
                        Map.of("url", "https://example.com/2", "titel", "misspelled"),
                        "https://example.com/3",
                        Map.of("url", "https://example.com/4", "code", code),
                        Map.of("url", "https://example.com/5", "code", code.toUpperCase(Locale.ROOT)),
                        Map.of("url", "https://example.com/6", "domain", "not-ours.example"),
                        Map.of("url", "https://example.com/7", "perRecipient", false))));

        assertThat(answer.<String>getList("results.collect { it.link?.url ?: it.error.status + ' ' + it.error.field }"))
                .containsExactly(
                        "https://example.com/0",
                        "422 url",
                        "422 titel",
                        "422 links",
                        "https://example.com/4",
                        "409 code",
                        "422 domain",
                        "https://example.com/7");
        assertThat(answer.getMap("results[0].link"))
                .containsEntry("perRecipient", true)
                .containsEntry("externalId", "first");
        assertThat(answer.getBoolean("results[7].link.perRecipient")).isFalse();
        WAYMARK.visitor()
                .get("/" + answer.getString("results[0].link.code"))
                .then()
                .header("Location", "https://example.com/0");
    }

    @Test
    void anItemThatRepeatsAFieldOrHasTooManyTagsFailsAlone() {
        JsonPath answer = SENDER.batch("""
                {"links": [{"url": "a.example", "url": "b.example"}, {"url": "a.example", "tags": [%s"t"]}, {"url": "a.example"}]}
                """.formatted("\"t\",".repeat(50)));

        assertThat(answer.getString("results[0].error.detail")).contains("Duplicate field 'url'");
        assertThat(answer.getString("results[1].error.detail")).contains("50 tags");
        assertThat(answer.getString("results[2].link.url")).isEqualTo("https://a.example/");
    }

    @Test
    void aJobThatWaitsItsTurnLeavesAloneTheLinksMadeMeanwhile() {
        Account owner = Account.fresh(WAYMARK);
        String campaign = unique("resent");
        Map<String, String> link = Map.of("url", "https://example.com/", "campaign", campaign);
        String before = owner.create(link).getString("code");
        Sql mapping = WAYMARK.sql(Database.MAPPING);
        mapping.update("""
                INSERT INTO campaign_job (workspace, campaign, action, asked_by, total, lease_until)
                VALUES (?, ?, 'enable', 'another replica', 1, now() + interval '1 hour')""", "user:" + owner.user().subject(), campaign);

        String job =
                owner.call().post("/api/v1/campaigns/" + campaign + "/delete").path("id");
        String after = owner.create(link).getString("code");
        mapping.update("DELETE FROM campaign_job WHERE campaign = ? AND action = 'enable'", campaign);

        await().until(() -> owner.get("/api/v1/campaigns/" + campaign + "/jobs/" + job)
                .getString("state")
                .equals("done"));
        assertThat(owner.link(before).getString("status")).isEqualTo("deleted");
        assertThat(owner.link(after).getString("status")).isEqualTo("active");
    }

    @Test
    void aChosenCodeGoesToTheFirstItemThatAsksHoweverManyDo() {
        Map<String, String> link = Map.of("url", "https://example.com/", "code", unique("popular"));

        JsonPath answer = SENDER.batch(Map.of("links", Collections.nCopies(1_002, link)));

        List<Integer> refusals = answer.getList("results.collect { it.error?.status }");
        assertThat(refusals.get(0)).isNull();
        assertThat(refusals.subList(1, 1_002)).containsOnly(409);
    }

    @Test
    void moreThanTenThousandLinksAreRefusedWhole() {
        Response answer = SENDER.call()
                .body(Map.of("links", items(10_001, "https://example.com/many/")))
                .post(LINKS + "/batch");

        assertThat(problem(answer, 413)).contains("10,000");
        assertThat(SENDER.listed("q", "/many/")).isEmpty();
    }

    @Test
    void retriesWithOneKeyGetTheSameLinksEvenWhileTheFirstIsInFlight() {
        String key = unique("key");
        String campaign = unique("once");
        Map<String, Object> body = Map.of("campaign", campaign, "links", items(50, "https://example.com/"));

        List<List<String>> answers = Race.run(
                6,
                client -> SENDER.call()
                        .header("Idempotency-Key", client % 2 == 0 ? key : '"' + key + '"')
                        .body(body)
                        .post(LINKS + "/batch")
                        .then()
                        .statusCode(200)
                        .extract()
                        .path("results.link.code"));

        assertThat(answers).containsOnly(answers.get(0));
        assertThat(SENDER.get("/api/v1/campaigns/" + campaign).getInt("links")).isEqualTo(50);
        Response other = SENDER.call()
                .header("Idempotency-Key", key)
                .body(Map.of("links", items(1, "https://example.com/")))
                .post(LINKS + "/batch");
        assertThat(problem(other, 422)).contains("Idempotency-Key");
    }

    @Test
    void aKeyBelongsToItsWorkspaceAndItsReplayShowsADeletion() {
        String key = unique("key");
        Function<User, JsonPath> send = user -> WAYMARK.as(user)
                .header("Idempotency-Key", key)
                .body(Map.of("url", "https://example.com/"))
                .post(LINKS)
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
        String code = send.apply(SENDER.user()).getString("code");

        SENDER.call().delete(path(code)).then().statusCode(204);

        assertThat(send.apply(SENDER.user()).getMap(""))
                .containsEntry("code", code)
                .containsEntry("url", null);
        assertThat(send.apply(User.USER2).getString("code")).isNotEqualTo(code);
    }

    @Test
    void oneCallActsOnAWholeCampaignAndReportsProgress() {
        String campaign = unique("spring sale/");
        String first = SENDER.batch(Map.of("campaign", campaign, "links", items(1_200, "https://example.com/")))
                .getString("results[0].link.code");
        String outsider = SENDER.shorten("https://example.com/");
        SENDER.call().post(path(first) + "/disable").then().statusCode(200);
        assertThat(SENDER.get("/api/v1/campaigns?limit=1").<String>getList("campaigns.name"))
                .containsExactly(campaign);

        assertThat(finished(campaign, "disable"))
                .containsEntry("total", 1_200)
                .containsEntry("processed", 1_200)
                .containsEntry("changed", 1_199);
        assertThat(finished(campaign, "enable")).containsEntry("changed", 1_199);
        SENDER.call().post(path(first) + "/enable").then().statusCode(200);
        assertThat(finished(campaign, "expire")).containsEntry("changed", 1_200);
        // Per-recipient links have no grace.
        await().untilAsserted(() -> assertThat(SENDER.link(first).getMap(""))
                .containsEntry("status", "expired")
                .containsEntry("url", null)
                .containsEntry("externalId", null));
        assertThat(finished(campaign, "delete")).containsEntry("changed", 1_200);

        assertThat(SENDER.listed("campaign", campaign)).isEmpty();
        assertThat(SENDER.link(outsider).getString("status")).isEqualTo("active");
        problem(WAYMARK.as(User.USER2).post("/api/v1/campaigns/{name}/delete", campaign), 404);
    }

    private static Map<String, Object> finished(String campaign, String action) {
        String id = SENDER.call()
                .post("/api/v1/campaigns/{name}/{action}", campaign, action)
                .then()
                .statusCode(202)
                .extract()
                .path("id");
        return await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> SENDER.call()
                                .get("/api/v1/campaigns/{name}/jobs/{id}", campaign, id)
                                .jsonPath()
                                .getMap(""),
                        (Map<String, Object> job) -> job.get("state").equals("done"));
    }
}
