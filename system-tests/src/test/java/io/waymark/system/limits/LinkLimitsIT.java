package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.JSON;
import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.joined;
import static io.waymark.system.limits.Trying.newOperator;
import static io.waymark.system.limits.Trying.post;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.stillAnswers;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import io.restassured.response.Response;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
@Tag("both")
class LinkLimitsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final User OWNER = newOperator();
    private static final String URL = "https://example.org/";

    @AfterEach
    void theServiceStillAnswers() {
        stillAnswers(WAYMARK, Service.CREATE);
    }

    @ParameterizedTest
    @CsvSource({"title, 500", "campaign, 200", "externalId, 200", "code, 100"})
    void aTextIsCountedInCharacters(String field, int longest) {
        String text = Secrets.randomHex(5) + "長".repeat(longest - 10);

        assertThat(accepted(create(field, text)).getString(field)).isEqualTo(text);
        refused(create(field, text.repeat(50)), 422, longest + " characters");
    }

    @Test
    void aDestinationIsCountedInBytesAfterEncoding() {
        String longest = Strings.padEnd(URL, 8_192, 'a');

        assertThat(accepted(create("url", longest)).getString("url")).isEqualTo(longest);
        refused(create("url", URL + "長".repeat(8_000)), 422, "8192 bytes");
    }

    @Test
    void aLinkHasFiftyTagsOfAHundredCharacters() {
        List<String> most = IntStream.range(0, 50)
                .mapToObj(i -> Strings.padEnd("t" + i, 100, '-'))
                .toList();

        assertThat(accepted(create("tags", most)).getList("tags")).isEqualTo(most);
        refused(create("tags", Collections.nCopies(20_000, "a")), 422, "50 tags");
        refused(create("tags", List.of("a".repeat(100_000))), 422, "100 characters");
    }

    @Test
    void anIdempotencyKeyHasALongest() {
        IntFunction<Response> withKey = length -> WAYMARK.as(OWNER)
                .header("Idempotency-Key", "k".repeat(length))
                .body(Map.of("url", URL))
                .post("/api/v1/links");

        accepted(withKey.apply(255));
        refused(withKey.apply(10_000), 422, "255 characters");
    }

    @Test
    void aLinksJsonHasALargestSizeHoweverItIsMadeUp() throws IOException {
        String fits = Strings.padEnd("{\"url\": \"example.org\"", 128 * KB - 1, ' ') + "}";
        String manyFields = "{" + joined(2_500_000, ",", i -> "\"" + i + "\":0") + "}";

        JsonNode answer = accepted(batch(fits + "," + manyFields));

        assertThat(answer.at("/results/0/link/url").asText()).isEqualTo(URL);
        assertThat(answer.at("/results/1/error/detail").asText()).contains("128 KB");
    }

    @Test
    void aBatchHasTenThousandLinks() throws IOException {
        String link = "{\"url\": \"example.org\"}";

        assertThat(accepted(batch(joined(10_000, ",", i -> link)))
                        .findValues("shortUrl")
                        .size())
                .isEqualTo(10_000);
        refused(batch(joined(1_000_000, ",", i -> link)), 413, "10000 links");
    }

    @Test
    void aWorkspaceChangesAsManyDestinationsADayAsItMakesLinks() {
        User user = User.fresh();
        accepted(WAYMARK.as(User.ADMIN)
                .body(Map.of("dailyLinks", 1))
                .put("/api/v1/workspaces/user:{subject}/limit", user.subject()));
        String link = "/api/v1/links/localhost/" + WAYMARK.shorten(user, "example.org/1");
        BiFunction<String, String, Response> edit =
                (field, value) -> WAYMARK.as(user).body(Map.of(field, value)).patch(link);

        edit.apply("url", "javascript:go()").then().statusCode(422);
        accepted(edit.apply("url", "example.org/2"));
        refused(edit.apply("url", "example.org/3"), 429, "workspace-edit limit is 1 ");
        assertThat(accepted(edit.apply("title", "Still mine")).getString("url")).endsWith("/2");
    }

    @Test
    void aQrCodeHasALargestSide() {
        String path = "/api/v1/links/localhost/" + WAYMARK.shorten(OWNER, URL) + "/qr?format=png&size=";

        WAYMARK.as(OWNER).get(path + 2_048).then().statusCode(200).contentType("image/png");
        refused(WAYMARK.as(OWNER).get(path + 1_000_000), 400, "2048");
    }

    @Test
    void historyShowsTheLastThousandDestinations() {
        String code = WAYMARK.shorten(OWNER, URL + "now");
        WAYMARK.sql(Database.MAPPING).update("""
                INSERT INTO link_history (version, replaced_at, domain, folded, code, url, replaced_by)
                SELECT n, now(), domain, folded, code, ? || n, 'someone' FROM link, generate_series(1, 20000) AS n WHERE code = ?
                """, URL, code);
        WAYMARK.sql(Database.MAPPING).update("UPDATE link SET version = 20001 WHERE code = ?", code);

        assertThat(accepted(WAYMARK.as(OWNER).get("/api/v1/links/localhost/" + code + "/history"))
                        .getList("changes.url"))
                .hasSize(1_000)
                .startsWith(URL + 19_002)
                .endsWith(URL + "now");
    }

    @Test
    void aWorkspaceHasAThousandKeysWithNamesOfAHundredCharacters() {
        User user = User.fresh();
        IntFunction<Response> make = length -> WAYMARK.as(user)
                .body(Map.of("name", "n".repeat(length), "scopes", List.of("read")))
                .post("/api/v1/keys");
        refused(make.apply(100_000), 422, "100 characters");
        String first = accepted(make.apply(100)).getString("id");
        WAYMARK.sql(Database.MAPPING).update("""
                INSERT INTO api_key SELECT copy.* FROM api_key AS key, generate_series(1, 998) AS n,
                    jsonb_populate_record(key, jsonb_build_object('id', md5(key.id::text || n)::uuid, 'key_hash', key_hash || n)) AS copy
                WHERE key.id = ?::uuid
                """, first);

        accepted(make.apply(1));
        refused(make.apply(1), 409, "1000 keys");
    }

    @Test
    void aWorkspaceRunsAHundredCampaignJobsAtOnce() {
        String campaign = "c" + Secrets.randomHex(6);
        accepted(create("campaign", campaign));
        // Jobs that another replica has leased, behind which later ones of the campaign wait.
        WAYMARK.sql(Database.MAPPING).update("""
                INSERT INTO campaign_job (workspace, campaign, action, asked_by, total, lease_until)
                SELECT ?, ?, 'enable', 'someone', 1, now() + interval '1 day' FROM generate_series(1, 99)
                """, "user:" + OWNER.subject(), campaign);

        accepted(WAYMARK.as(OWNER).post("/api/v1/campaigns/" + campaign + "/disable"));
        refused(WAYMARK.as(OWNER).post("/api/v1/campaigns/" + campaign + "/disable"), 429, "100 campaign jobs");
    }

    private static Response create(String field, Object value) {
        Map<String, Object> link = new HashMap<>(Map.of("url", URL));
        link.put(field, value);
        return WAYMARK.as(OWNER).body(link).post("/api/v1/links");
    }

    private static RawRequest.Answer batch(String links) {
        return post(
                WAYMARK.service(Service.CREATE), "/api/v1/links/batch", OWNER, JSON, "{\"links\": [" + links + "]}");
    }
}
