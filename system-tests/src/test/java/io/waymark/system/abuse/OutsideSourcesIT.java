package io.waymark.system.abuse;

import static io.waymark.system.abuse.Desk.eventually;
import static io.waymark.system.abuse.Desk.newHost;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.system.tools.Dnsmasq;
import io.waymark.testkit.Outage;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An installation with a feed, Web Risk, DNS lists and a report threshold, all served on loopback. */
@Tag("slow")
@Tag("tools")
@Tag("split")
@Tag("long")
class OutsideSourcesIT {
    private static final Duration DEADLINE = Duration.ofSeconds(10);
    private static final String STANDING = IntStream.range(0, 40)
            .mapToObj(i -> "https://old" + i + ".example/\n")
            .collect(Collectors.joining());

    private static ThreatServer outside;
    private static Dnsmasq dns;
    private static Waymark waymark;
    private static Desk desk;

    @BeforeAll
    static void install() throws IOException {
        dns = new Dnsmasq();
        outside = new ThreatServer();
        outside.feed = STANDING;
        waymark = Waymark.with(Map.ofEntries(
                Map.entry("WAYMARK_POLICY_CREATORS", "anonymous"),
                Map.entry("WAYMARK_POLICY_REVOCATION_DEADLINE", DEADLINE.toSeconds() + "s"),
                Map.entry("WAYMARK_FEEDS_PHISH_SOURCE", outside.url() + "/feeds/" + ThreatServer.KEY),
                Map.entry("WAYMARK_FEEDS_PHISH_FORMAT", "openphish"),
                Map.entry("WAYMARK_FEEDS_PHISH_INTERVAL", "1s"),
                Map.entry("WAYMARK_WEB_RISK_KEY", ThreatServer.KEY),
                Map.entry("WAYMARK_WEB_RISK_URL", outside.url()),
                Map.entry("WAYMARK_WEB_RISK_CREATION_DEADLINE", "2s"),
                Map.entry("WAYMARK_WEB_RISK_CREATION_QUOTA", "100000"),
                Map.entry("WAYMARK_WEB_RISK_SCAN_QUOTA", "100000"),
                Map.entry("WAYMARK_SCAN_SURGE_CLICKS", "10"),
                Map.entry("WAYMARK_REPORTS_TAKEDOWN_THRESHOLD", "2"),
                Map.entry("WAYMARK_REPUTATION_LISTS", "spamhaus,surbl,uribl"),
                Map.entry("WAYMARK_REPUTATION_RESOLVER", "127.0.0.1:" + dns.port())));
        desk = new Desk(waymark.start(Service.ABUSE, Service.REDIRECT));
        eventually(
                () -> assertThat(desk.get("/feeds").getInt("feeds[0].entries")).isEqualTo(40));
    }

    @AfterAll
    static void remove() {
        waymark.close();
        outside.close();
        dns.close();
    }

    @Test
    void aLinkThatAFeedListsWarnsOnEveryReplicaIsDisabledAndCanBeRestored() {
        String url = "https://" + newHost() + "/login";
        String code = waymark.shorten(User.USER1, url);
        try (ServiceProcess second = waymark.newReplica(Service.REDIRECT)) {
            second.start();
            List<ServiceProcess> replicas = List.of(waymark.service(Service.REDIRECT), second);
            awaitAll(replicas, code, 302);

            // With the create service frozen, only the snapshot can be what stops the link.
            try (Outage unused = Outage.freeze(waymark.service(Service.CREATE))) {
                outside.feed = STANDING + url;
                eventually(() -> assertThat(desk.get("/feeds").getInt("feeds[0].entries"))
                        .isEqualTo(41));
                awaitAll(replicas, code, 403);
            }
            desk.awaitStatus(User.USER1, code, "disabled");
            assertThat(desk.link(User.USER1, code).getString("disabledReason")).contains("phish");

            desk.decide("restore", code);
            desk.post("/rescan", Map.of(), 202);
            desk.awaitRescan();
            awaitAll(replicas, code, 302);
        }
        waymark.as(User.USER1)
                .body(Map.of("url", "https://example.org/"))
                .patch("/api/v1/links/localhost/" + code)
                .then()
                .statusCode(200);
        assertThat(desk.get("/links/localhost/" + code).getBoolean("link.cleared"))
                .isFalse();
        outside.feed = STANDING;
        desk.post("/feeds/phish/refresh", Map.of(), 200);
    }

    @Test
    void aTakedownThatTheCreateServiceMissedIsAuditedAndRetried() {
        String host = newHost();
        String code = waymark.shorten(User.USER1, "https://" + host);
        ServiceProcess abuse = waymark.service(Service.ABUSE);
        try (Outage unused = Outage.kill(waymark.service(Service.CREATE))) {
            double failures = abuse.metric("waymark_task_failures_total", "task=rescan");
            desk.post("/blocklist", Map.of("pattern", host), 201);
            desk.awaitVisit(code, 403);
            eventually(() -> assertThat(abuse.metric("waymark_task_failures_total", "task=rescan"))
                    .isGreaterThan(failures + 1));
        }
        eventually(() -> assertThat(desk.auditOf("localhost/" + code))
                .contains("disable", "disable-unconfirmed")
                .hasSizeLessThanOrEqualTo(4));
        desk.awaitStatus(User.USER1, code, "disabled");
    }

    @Test
    void aBadVersionOfAFeedLeavesTheLastGoodOneAndAlerts() {
        Map.of("<html>Try later</html>", "web page", "https://old1.example/", "shrank")
                .forEach((body, fault) -> {
                    outside.feed = body;
                    awaitFault(fault);
                });
        outside.feedStatus = 404;
        awaitFault("404");

        assertThat(desk.get("/feeds").getInt("feeds[0].entries")).isGreaterThanOrEqualTo(40);
        eventually(() ->
                assertThat(desk.shorten("https://old7.example/x").statusCode()).isEqualTo(422));
        ServiceProcess abuse = waymark.service(Service.ABUSE);
        eventually(() ->
                assertThat(abuse.metric("waymark_feed_failing", "feed=phish")).isEqualTo(1));
        assertThat(abuse.log()).contains("keeps its last good version").doesNotContain(ThreatServer.KEY);

        outside.feed = STANDING;
        outside.feedStatus = 200;
        eventually(
                () -> assertThat(desk.get("/feeds").getString("feeds[0].fault")).isNull());
    }

    @Test
    void whatWebRiskCannotAnswerAtCreationIsScannedLater() {
        String known = "https://" + newHost() + "/";
        String slow = "https://" + newHost() + "/";
        outside.threats.addAll(List.of(known, slow));
        outside.unanswerable.add(slow);

        assertThat(desk.shorten(known).then().statusCode(422).extract().asString())
                .contains("social engineering");
        String code = waymark.shorten(User.USER1, slow);
        outside.unanswerable.clear();

        desk.awaitStatus(User.USER1, code, "disabled");
        assertThat(desk.link(User.USER1, code).getString("disabledReason")).contains("Web Risk");
        eventually(() -> assertThat(waymark.sql(Database.MAPPING)
                        .number("SELECT count(unscanned_since) FROM link WHERE code = ?", code))
                .isZero());
    }

    @Test
    void aBatchGetsTwentyLookupsAndTheRestOfItIsLeftForTheScan() {
        ServiceProcess create = waymark.service(Service.CREATE);
        double lookups = create.metric("waymark_web_risk_lookups_total");
        double unscanned = create.metric("waymark_screening_destinations_total", "verdict=unscanned");
        List<Map<String, String>> links = IntStream.range(0, 30)
                .mapToObj(i -> Map.of("url", "https://many.example/" + i))
                .toList();

        waymark.as(User.ADMIN)
                .body(Map.of("links", links))
                .post("/api/v1/links/batch")
                .then()
                .statusCode(200);

        assertThat(create.metric("waymark_web_risk_lookups_total")).isEqualTo(lookups + 20);
        assertThat(create.metric("waymark_screening_destinations_total", "verdict=unscanned"))
                .isGreaterThanOrEqualTo(unscanned + 10);
    }

    @Test
    void aSurgingLinkIsCheckedAgainAndEveryNewOneIsScanned() {
        String url = "https://" + newHost() + "/";
        String code = waymark.shorten(User.USER1, url);
        outside.threats.add(url);

        desk.awaitVisit(code, 403);

        ServiceProcess abuse = waymark.service(Service.ABUSE);
        eventually(() -> assertThat(abuse.metric("waymark_abuse_links_scanned_total", "trigger=surge"))
                .isPositive());
        eventually(() -> assertThat(abuse.metric("waymark_abuse_links_scanned_total", "trigger=event"))
                .isPositive());
    }

    @Test
    void enoughSourcesTakeALinkDownWithKafkaFrozenAndItsAnonymousOwnerCanAppeal() {
        JsonPath link = waymark.anonymous()
                .body(Map.of("url", "https://" + newHost()))
                .post("/api/v1/links")
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
        String code = link.getString("code");
        try (Outage unused = Outage.freeze(waymark.servers().kafka())) {
            desk.report(code, "198.51.100.1").then().statusCode(202);
            desk.report(code, "198.51.100.2").then().statusCode(202);
            eventually(() -> assertThat(desk.auditOf("localhost/" + code)).containsExactly("disable"));
            desk.awaitVisit(code, 403);
        }
        Map<String, String> appeal = Map.of("domain", "localhost", "code", code, "message", "It is my shop.");
        waymark.bearing("wms_wrong")
                .body(appeal)
                .post("/api/v1/abuse/appeals")
                .then()
                .statusCode(404);
        waymark.bearing(link.getString("secret"))
                .body(appeal)
                .post("/api/v1/abuse/appeals")
                .then()
                .statusCode(202);
        assertThat(desk.caseOf(code)).containsEntry("sources", 2).containsEntry("appealed", true);
    }

    @Test
    void aListingOfOurDomainIsToldFromAListsErrorCodes() {
        List.of("go.listed.example", "refused.example")
                .forEach(domain -> waymark.as(User.ADMIN)
                        .body(Map.of("name", domain))
                        .post("/api/v1/domains")
                        .then()
                        .statusCode(201));
        outside.threats.add("https://go.listed.example/");
        Map<String, String> answers = Map.of(
                "dbltest.com.dbl.spamhaus.org", "127.0.1.2",
                "listed.example.dbl.spamhaus.org", "127.0.1.103",
                "refused.example.dbl.spamhaus.org", "127.255.255.254",
                "test.surbl.org.multi.surbl.org", "127.0.0.254",
                "listed.example.multi.surbl.org", "127.0.0.72",
                "refused.example.multi.surbl.org", "127.0.0.1");
        Stream<String> records =
                answers.entrySet().stream().map(answer -> "--host-record=" + answer.getKey() + "," + answer.getValue());
        dns.serve(Stream.concat(Stream.of("--local=/org/com/"), records).toArray(String[]::new));

        List<Map<String, Object>> checks =
                desk.post("/reputation/check", Map.of(), 200).getList("checks");

        assertThat(checks)
                .extracting(check -> check.get("domain") + " " + check.get("source") + ": "
                        + (check.get("fault") == null ? check.get("detail") : "fault"))
                .containsExactlyInAnyOrder(
                        "go.listed.example spamhaus: abused redirector",
                        "go.listed.example surbl: phishing, abuse",
                        "go.listed.example uribl: fault",
                        "go.listed.example web-risk: social engineering",
                        "refused.example spamhaus: fault",
                        "refused.example surbl: fault",
                        "refused.example uribl: fault",
                        "refused.example web-risk: null");
        eventually(() -> assertThat(waymark.service(Service.ABUSE).metric("waymark_domains_listed"))
                .isEqualTo(1));
    }

    private static void awaitFault(String fault) {
        eventually(() -> assertThat(
                        desk.post("/feeds/phish/refresh", Map.of(), 200).getString("fault"))
                .contains(fault));
    }

    private static void awaitAll(List<ServiceProcess> replicas, String code, int status) {
        await().pollInterval(Duration.ofMillis(300))
                .atMost(DEADLINE)
                .until(() -> replicas.stream()
                        .allMatch(replica ->
                                Waymark.visitor(replica).get("/" + code).statusCode() == status));
    }
}
