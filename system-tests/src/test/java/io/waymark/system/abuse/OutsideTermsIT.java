package io.waymark.system.abuse;

import static io.waymark.system.abuse.Desk.eventually;
import static io.waymark.system.abuse.Desk.newHost;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.system.abuse.OutsideStandIn.Reply;
import io.waymark.system.console.ConsoleSession;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Web Risk, feeds and a CDN ask of their callers. */
@Tag("slow")
@Tag("long")
class OutsideTermsIT {
    private static final String KEY = "key-that-must-stay-secret";
    private static final String ATTRIBUTION = "Advisory provided by Google";
    private static final String ADVISORY = "https://cloud.google.com/web-risk/docs/advisory";
    private static final String LEARN_MORE = "https://www.antiphishing.org/";

    private static OutsideStandIn outside;
    private static Waymark waymark;
    private static Desk desk;
    private static ConsoleSession console;

    @BeforeAll
    static void install(@TempDir Path folder) throws Exception {
        outside = new OutsideStandIn(folder);
        outside.serve("/v1/uris:search", OutsideTermsIT::webRisk);
        outside.serve("/zones/good/", target -> Reply.ok("{\"success\": true}"));
        outside.serve("/zones/forbidden/", target -> new Reply(403, Map.of(), "{\"success\": false}"));
        outside.serve("/zones/down/", target -> new Reply(500, Map.of(), ""));
        outside.serve("/list", target -> Reply.ok("listed.example\n"));
        outside.serve("/unprotected", target -> Reply.ok("listed.example\n"));
        outside.serve("/upgrade", target -> Reply.redirect(outside.https() + "/list?key=" + KEY));
        outside.serve("/downgrade", target -> Reply.redirect(outside.http() + "/unprotected?key=" + KEY));
        outside.serve("/loop", Reply::redirect);
        outside.serve(
                "/file", target -> Reply.redirect(folder.resolve(KEY).toUri().toString()));
        outside.serve("/limited", target -> new Reply(429, Map.of("Retry-After", "3600"), ""));
        outside.serve("/busy", target -> new Reply(503, Map.of("Retry-After", "3600"), ""));
        outside.serve("/broken", target -> new Reply(500, Map.of(), ""));

        Map<String, String> settings = new HashMap<>(Map.of(
                "WAYMARK_WEB_RISK_KEY", KEY,
                "WAYMARK_WEB_RISK_URL", outside.http(),
                "WAYMARK_WEB_RISK_CREATION_DEADLINE", "20s",
                "WAYMARK_POLICY_CLICK_STATS", "best-effort",
                "WAYMARK_POLICY_CDN_CACHING", "true",
                "WAYMARK_POLICY_REVOCATION_DEADLINE", "10m",
                "WAYMARK_CDN_CLOUDFLARE_URL", outside.http(),
                "WAYMARK_CDN_CLOUDFLARE_TOKEN", KEY,
                "WAYMARK_CDN_CLOUDFLARE_ZONES", "good.example=good,forbidden.example=forbidden,down.example=down"));
        for (String feed : List.of("upgrade", "downgrade", "loop", "file", "limited", "busy", "broken")) {
            String prefix = "WAYMARK_FEEDS_" + feed.toUpperCase(Locale.ROOT);
            String base = feed.equals("downgrade") ? outside.https() : outside.http();
            settings.put(prefix + "_SOURCE", base + "/" + feed + "?key=" + KEY);
            settings.put(prefix + "_FORMAT", "domains");
            settings.put(prefix + "_INTERVAL", feed.equals("loop") ? "1h" : "200ms");
        }
        waymark = Waymark.with(settings);
        waymark.installation().service(Service.ABUSE).withJvmOptions(outside.trust());
        desk = new Desk(waymark.start(Service.ABUSE, Service.CONSOLE));
        console = ConsoleSession.logIn(waymark.apiUrl(), User.ADMIN);
    }

    @AfterAll
    static void remove() {
        waymark.close();
        outside.close();
    }

    /** It lists hosts by their first label. {@code later} is listed from the second question on. */
    private static Reply webRisk(String target) {
        boolean lapsed = target.contains("lapsed.");
        boolean listed = target.contains("phishing.") || (target.contains("later.") && outside.requestsFor(target) > 1);
        Instant expiry = Instant.now().plus(Duration.ofHours(lapsed ? -1 : 1));
        return Reply.ok(
                listed || lapsed
                        ? "{\"threat\": {\"threatTypes\": [\"SOCIAL_ENGINEERING\"], \"expireTime\": \"" + expiry
                                + "\"}}"
                        : "{}");
    }

    @Test
    void aRefusalByWebRiskIsQualifiedAndAttributed() {
        String refusal = desk.shorten("https://phishing." + newHost())
                .then()
                .statusCode(422)
                .extract()
                .path("detail");

        assertThat(refusal).contains("suspected social engineering", LEARN_MORE, ATTRIBUTION, ADVISORY);
    }

    @Test
    void aListingIsRememberedOnlyUntilItsExpireTime() {
        String valid = "phishing." + newHost();
        String lapsed = "lapsed." + newHost();

        List.of(valid, valid, lapsed, lapsed)
                .forEach(host -> desk.shorten("https://" + host).then().statusCode(422));

        assertThat(outside.requestsFor(valid)).isOne();
        assertThat(outside.requestsFor(lapsed)).isEqualTo(2);
    }

    @Test
    void onlyWebRisksTakedownsCarryItsAttribution() {
        String byGoogle = waymark.shorten(User.ADMIN, "https://later." + newHost());
        String byModerator = waymark.shorten(User.ADMIN, "https://" + newHost());
        waymark.sql(Database.MAPPING)
                .update("UPDATE link SET unscanned_since = now() - interval '1 hour' WHERE code = ?", byGoogle);
        desk.decide("disable", byModerator);
        desk.awaitStatus(User.ADMIN, byGoogle, "disabled");

        assertThat(desk.link(User.ADMIN, byGoogle).getString("disabledReason"))
                .contains("suspected", LEARN_MORE, ATTRIBUTION, ADVISORY);
        assertLinksToGoogle(console.page("/links/localhost/" + byGoogle));
        eventually(() -> assertLinksToGoogle(console.page("/moderation/audit")));
        assertThat(console.page("/links/localhost/" + byModerator))
                .contains("Phishing")
                .doesNotContain(ATTRIBUTION);
        assertLinksToGoogle(warningPage(byGoogle));
        assertThat(warningPage(byModerator)).doesNotContain(ATTRIBUTION);
    }

    @Test
    void aListingOfOurOwnDomainIsAttributed() {
        addDomain("phishing.example");

        assertThat(desk.post("/reputation/check", Map.of(), 200).getString("checks[0].warning"))
                .contains("suspected", ATTRIBUTION);
        assertLinksToGoogle(console.page("/operation/reputation"));
    }

    @Test
    @Tag("split")
    void aFeedsRedirectIsFollowedToHttpsAndNowhereUnsafe() {
        eventually(() -> {
            assertThat(feed("upgrade").getInt("entries")).isOne();
            assertThat(feed("downgrade").getString("fault")).contains("from https to http");
            assertThat(feed("loop").getString("fault")).contains("more than 10 times");
            assertThat(feed("file").getString("fault")).contains("not an http or https URL");
        });

        assertThat(outside.requestsFor("/unprotected")).isZero();
        assertThat(outside.requestsFor("/loop")).isEqualTo(11);
        assertThat(waymark.service(Service.ABUSE).log() + desk.get("/feeds").prettify())
                .doesNotContain(KEY);
    }

    @Test
    void aBusyFeedIsLeftAloneUntilItsRetryAfter() {
        eventually(() -> assertThat(outside.requestsFor("/broken")).isGreaterThan(3));

        for (String name : List.of("limited", "busy")) {
            eventually(() -> assertThat(feed(name).getString("fault")).isNotNull());
            assertThat(outside.requestsFor("/" + name)).isOne();
            assertThat(retryDelay(name)).isEqualTo(Duration.ofHours(1));
        }
    }

    @Test
    void aFailingFeedBacksOff() {
        eventually(() -> assertThat(outside.requestsFor("/broken")).isGreaterThan(3));

        assertThat(retryDelay("broken")).isGreaterThanOrEqualTo(Duration.ofMillis(800));
    }

    @Test
    void aRefusedPurgeIsNotRetriedAndNoFailingZoneHoldsUpAnother() {
        ServiceProcess create = waymark.service(Service.CREATE);

        changeALinkOn("forbidden.example");
        changeALinkOn("down.example");
        eventually(() -> assertThat(outside.requestsFor("/zones/down/")).isGreaterThan(2));
        changeALinkOn("good.example");

        eventually(() -> assertThat(create.metric("waymark_cdn_purges_total", "result=purged"))
                .isPositive());
        assertThat(outside.requestsFor("/zones/forbidden/")).isOne();
        assertThat(create.metric("waymark_cdn_purges_total", "result=failed")).isOne();
        assertThat(create.metric("waymark_cdn_refusals_total", "status=403")).isOne();
        assertThat(create.log())
                .contains("zone forbidden was refused and is not retried: status 403")
                .doesNotContain(KEY);
    }

    private static String warningPage(String code) {
        return waymark.visitor()
                .get("/" + code)
                .then()
                .statusCode(403)
                .extract()
                .asString();
    }

    private static void changeALinkOn(String domain) {
        addDomain(domain);
        waymark.shorten(User.ADMIN, "https://example.org/", Map.of("domain", domain, "code", "menu"));
        waymark.as(User.ADMIN)
                .body(Map.of("url", "https://example.org/new"))
                .patch("/api/v1/links/" + domain + "/menu")
                .then()
                .statusCode(200);
    }

    private static void addDomain(String name) {
        waymark.as(User.ADMIN)
                .body(Map.of("name", name))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
    }

    private static JsonPath feed(String name) {
        return desk.get("/feeds").setRootPath("feeds.find { it.name == '" + name + "' }");
    }

    private static Duration retryDelay(String name) {
        JsonPath feed = feed(name);
        assertThat(feed.getString("retryAt")).isNotNull();
        return Duration.between(Instant.parse(feed.getString("checkedAt")), Instant.parse(feed.getString("retryAt")));
    }

    private static void assertLinksToGoogle(String page) {
        assertThat(page)
                .containsIgnoringCase("suspected")
                .contains("href=\"" + LEARN_MORE + "\"")
                .containsPattern("<a href=\"" + ADVISORY + "\"[^>]*>" + ATTRIBUTION + "</a>");
    }
}
