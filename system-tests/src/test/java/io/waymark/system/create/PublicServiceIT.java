package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.items;
import static io.waymark.system.create.Account.path;
import static io.waymark.system.create.Account.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.google.common.hash.Hashing;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Settings far from the defaults: anonymous creators, fixed destinations, a retention, and a CDN. */
@Tag("slow")
@Tag("long")
class PublicServiceIT {
    private static final CdnStandIn CDN = new CdnStandIn();
    private static final byte[] WEBHOOK_KEY = Secrets.randomHex(16).getBytes(UTF_8);
    private static final Waymark WAYMARK = Waymark.with(Map.ofEntries(
            entry("WAYMARK_POLICY_CREATORS", "anonymous"),
            entry("WAYMARK_POLICY_EDITABLE", "false"),
            entry("WAYMARK_POLICY_RETENTION", "30d"),
            entry("WAYMARK_POLICY_CLICK_STATS", "best-effort"),
            entry("WAYMARK_POLICY_CDN_CACHING", "true"),
            entry("WAYMARK_LIMITS_ANONYMOUS_LINKS", "2"),
            entry("WAYMARK_IMPORTS_DAILY_LINKS", "1"),
            entry("WAYMARK_CODES_RESERVED", "careers,Presse"),
            entry("WAYMARK_EXTRA_SCHEMES", "viber"),
            entry("WAYMARK_CDN_CLOUDFLARE_URL", CDN.url()),
            entry("WAYMARK_CDN_CLOUDFLARE_TOKEN", "test-token"),
            entry("WAYMARK_CDN_CLOUDFLARE_ZONES", "zone1"),
            entry("WAYMARK_CDN_WEBHOOK_URL", CDN.url() + "/hook"),
            entry("WAYMARK_CDN_WEBHOOK_SECRET", "whsec_" + Base64.getEncoder().encodeToString(WEBHOOK_KEY))));
    private static final Account USER = new Account(WAYMARK, User.USER1);
    private static final Map<String, String> LINK = Map.of("url", "https://example.com/");

    @AfterAll
    static void close() {
        WAYMARK.close();
        CDN.close();
    }

    @Test
    void anAnonymousCreatorsSecretManagesThatLinkAlone() {
        JsonPath mine = from("203.0.113.1").then().statusCode(201).extract().jsonPath();
        String theirs = from("203.0.113.2").path("code");
        String secret = mine.getString("secret");

        assertThat(WAYMARK.bearing(secret)
                        .get(path(mine.getString("code")))
                        .jsonPath()
                        .getMap(""))
                .containsKey("url")
                .doesNotContainKey("secret");
        problem(WAYMARK.bearing(secret).delete(path(theirs)), 404);
        problem(WAYMARK.bearing(secret).get(LINKS), 401);
        problem(WAYMARK.anonymous().delete(path(theirs)), 401);
        problem(WAYMARK.anonymous().body(Map.of("links", List.of(LINK))).post(LINKS + "/batch"), 401);
        WAYMARK.bearing(secret).delete(path(mine.getString("code"))).then().statusCode(204);
    }

    @Test
    void oneSourceIsLimitedAndAnIpv6NetworkIsOneSource() {
        from("2001:db8:1:1::1").then().statusCode(201);
        from("2001:db8:1:1::2").then().statusCode(201);

        assertThat(from("2001:db8:1:1::3").then().statusCode(429).extract().header("Retry-After"))
                .matches("\\d+");
        from("2001:db8:1:2::1").then().statusCode(201);
    }

    @Test
    void dryRunsCannotTryCodesWithoutEndAndLeaveTheImportQuotaAlone() {
        Function<Boolean, Response> send = dryRun -> USER.call()
                .contentType("text/csv")
                .body("url,code\nhttps://example.com/,guess\n")
                .post("/api/v1/imports?dryRun=" + dryRun);

        send.apply(true).then().statusCode(200);
        send.apply(true).then().statusCode(200);

        assertThat(problem(send.apply(true), 429)).contains("dry-run");
        assertThat(send.apply(false).<Integer>path("imported")).isEqualTo(1);
    }

    @Test
    void theOperatorsRulesApplyToNewLinks() {
        JsonPath link = USER.create(Map.of("url", "viber://pa?chatURI=example"));

        assertThat(Instant.parse(link.getString("expiresAt")))
                .isCloseTo(
                        Instant.parse(link.getString("createdAt")).plus(Duration.ofDays(30)),
                        within(1, ChronoUnit.SECONDS));
        assertThat(problem(USER.post(Map.of("url", "https://example.com/", "expiresAt", "2130-01-01T00:00:00Z")), 422))
                .contains("30d");
        assertThat(problem(USER.post(Map.of("url", "https://example.com/", "code", "PRESSE")), 422))
                .contains("reserved");
        assertThat(problem(USER.patch(link.getString("code"), LINK), 403)).contains("not editable");
    }

    @Test
    void changesArePurgedInBatchesAndARefusedCallIsRepeated() {
        List<String> urls = USER.batch(Map.of("campaign", "c", "links", items(250, "https://example.com/")))
                .getList("results.link.shortUrl");

        USER.call().post("/api/v1/campaigns/c/disable").then().statusCode(202);

        String zone = "/zones/zone1/purge_cache";
        await().until(() -> accepted(zone, "files").containsAll(urls)
                && accepted("/hook", "data.urls").containsAll(urls));
        assertThat(CDN.callsTo(zone)).hasSizeLessThan(10).allSatisfy(call -> {
            assertThat(JsonPath.from(call.body()).getList("files")).hasSizeLessThanOrEqualTo(100);
            assertThat(call.headers().getFirst("Authorization")).isEqualTo("Bearer test-token");
        });
        List<CdnStandIn.Call> hooks = CDN.callsTo("/hook");
        assertThat(hooks.get(1).headers().getFirst("webhook-id"))
                .isEqualTo(hooks.get(0).headers().getFirst("webhook-id"));
        assertThat(hooks)
                .allSatisfy(call ->
                        assertThat(call.headers().getFirst("webhook-signature")).isEqualTo(signatureOf(call)));
    }

    private static String signatureOf(CdnStandIn.Call call) {
        String signed = call.headers().getFirst("webhook-id") + "."
                + call.headers().getFirst("webhook-timestamp") + "." + call.body();
        return "v1,"
                + Base64.getEncoder()
                        .encodeToString(Hashing.hmacSha256(WEBHOOK_KEY)
                                .hashString(signed, UTF_8)
                                .asBytes());
    }

    private static List<String> accepted(String path, String field) {
        return CDN.callsTo(path).stream()
                .skip(1)
                .flatMap(call -> JsonPath.from(call.body()).<String>getList(field).stream())
                .toList();
    }

    private static Response from(String address) {
        return WAYMARK.anonymous().header("X-Forwarded-For", address).body(LINK).post(LINKS);
    }
}
