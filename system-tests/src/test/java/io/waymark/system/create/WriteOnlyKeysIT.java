package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.path;
import static io.waymark.system.create.Account.problem;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.waymark.stack.installation.Database;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** A key without the read scope learns no more than it sent. */
class WriteOnlyKeysIT {
    private static final String URL = "https://example.com/private";

    private final Waymark waymark = Waymark.shared();
    private final Account owner = Account.fresh(waymark);

    @Test
    void aChangeAnswersWithTheLinksNameAndWhatWasSet() {
        String code = owner.shorten(URL);
        String key = key("manage");

        Response empty = waymark.bearing(key).body("{}").patch(path(code));
        assertThat(fields(empty)).containsOnlyKeys("domain", "code", "shortUrl");
        assertThat(empty.header("ETag")).isNull();
        assertThat(fields(waymark.bearing(key).body(Map.of("title", "New")).patch(path(code))))
                .hasSize(4)
                .containsEntry("title", "New");
        assertThat(fields(waymark.bearing(key).post(path(code) + "/disable")))
                .hasSize(4)
                .containsEntry("status", "disabled");
        assertThat(fields(waymark.bearing(key).post(path(code) + "/enable")))
                .hasSize(4)
                .containsEntry("status", "active");
        assertThat(fields(waymark.bearing(key("manage", "read")).body("{}").patch(path(code))))
                .containsEntry("url", URL);
    }

    @Test
    void aRefusalTellsNoVersionAndNoReason() {
        String code = owner.shorten(URL);
        String key = key("manage");

        assertThat(problem(waymark.bearing(key).header("If-Match", "\"9\"").delete(path(code)), 412))
                .doesNotContainPattern("\\d");
        waymark.sql(Database.MAPPING)
                .update(
                        "UPDATE link SET status = 'disabled', disabled_by = 'moderator', disabled_reason = 'Phishing' WHERE code = ?",
                        code);
        assertThat(problem(waymark.bearing(key).body("{}").patch(path(code)), 403))
                .contains("moderator")
                .doesNotContain("Phishing");
        owner.call().delete(path(code)).then().statusCode(204);
        assertThat(problem(waymark.bearing(key).body("{}").patch(path(code)), 409))
                .doesNotContain("deleted");
    }

    @Test
    void aCampaignsJobDoesNotTellItsSize() {
        owner.create(Map.of("url", URL, "campaign", "spring"));

        Response job = waymark.bearing(key("manage")).post("/api/v1/campaigns/spring/disable");

        assertThat(job.statusCode()).isEqualTo(202);
        assertThat(job.jsonPath().<String, Object>getMap("")).containsKey("id").doesNotContainKey("total");
    }

    @Test
    void aReplayDoesNotShowLaterEdits() {
        String key = key("create");
        Map<String, String> link = Map.of("url", "https://example.com/first");
        Supplier<Response> single = () -> waymark.bearing(key)
                .header("Idempotency-Key", "single")
                .body(link)
                .post(LINKS);
        Supplier<Response> batch = () -> waymark.bearing(key)
                .header("Idempotency-Key", "batch")
                .body(Map.of("links", List.of(link, link, Map.of("url", "javascript:1"))))
                .post(LINKS + "/batch");
        String made = single.get().path("code");
        String batched = batch.get().path("results[0].link.code");
        assertThat(single.get().<String>path("url")).isEqualTo(link.get("url"));
        List.of(made, batched)
                .forEach(code -> owner.patch(code, Map.of("url", URL)).then().statusCode(200));

        assertThat(single.get().then().statusCode(201).extract().asString())
                .contains(made)
                .doesNotContain(URL);
        Response replayed = batch.get();
        assertThat(replayed.asString()).contains(batched).doesNotContain(URL);
        assertThat(replayed.<String>path("results[1].link.url")).isEqualTo(link.get("url"));
        assertThat(replayed.<Integer>path("results[2].error.status")).isEqualTo(422);
    }

    private String key(String... scopes) {
        return owner.call()
                .body(Map.of("name", "script", "scopes", scopes))
                .post("/api/v1/keys")
                .path("key");
    }

    private static Map<String, Object> fields(Response answer) {
        return answer.then().statusCode(200).extract().jsonPath().getMap("");
    }
}
