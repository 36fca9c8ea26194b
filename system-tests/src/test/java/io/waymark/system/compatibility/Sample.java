package io.waymark.system.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.core.click.ClickBatch;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Fills an installation with a little of everything, through the product's own ways in. It belongs to a group, whose name is
 * the same in every run, as a user's subject is not. Whatever must stay alive ends in the next century.
 */
final class Sample {
    static final String LINKS = "/api/v1/links";
    static final String SPRING = LINKS + "/localhost/spring";
    static final String HASHED_URL = "https://example.com/hashed";

    private static final String ABUSE = "/api/v1/abuse";
    static final String FAR_OFF = "2130-01-01T00:00:00Z";

    private final Waymark waymark;

    Sample(Waymark waymark) {
        this.waymark = waymark;
    }

    static Waymark emptyInstallation() {
        return Waymark.with(Map.of(
                "WAYMARK_CODES_KEY", "0".repeat(64),
                "WAYMARK_CODES_STRATEGY", "hash",
                "WAYMARK_POLICY_CREATORS", "anonymous",
                "WAYMARK_STATS_RAW_RETENTION", "18000d",
                "WAYMARK_FEEDS_SAMPLE_FORMAT", "domains",
                "WAYMARK_FEEDS_SAMPLE_SOURCE",
                        Release.FOLDER.resolve("feed.txt").toString(),
                "WAYMARK_REPUTATION_LISTS", "spamhaus",
                "WAYMARK_REPUTATION_RESOLVER", "${waymark.domains.resolvers}"));
    }

    static RequestSpecification editor(Waymark waymark) {
        return waymark.as(User.USER1).header("Waymark-Workspace", "team");
    }

    void makeDomains() {
        send(operator(), "POST", "/api/v1/domains", "{'name': 'go.example', 'shared': true}");
        send(operator(), "PATCH", "/api/v1/domains/go.example", "{'homeUrl': 'https://example.com/home'}");
        send(editor(waymark), "POST", "/api/v1/domains", "{'name': 'claimed.example'}");
        send(operator(), "PUT", "/api/v1/workspaces/group:team/limit", "{'dailyLinks': 5000}");
    }

    void makeLinks() {
        link("{'url': 'example.com/first', 'code': 'spring', 'title': 'Frühling ✓', 'tags': ['ads', '春']}");
        send(editor(waymark), "PATCH", SPRING, "{'url': 'example.com/second', 'forwardQuery': true}");
        link("{'url': 'example.com/size', 'code': 'Größe', 'domain': 'go.example', 'expiresAt': '" + FAR_OFF + "'}");
        link("{'url': '" + HASHED_URL + "'}");
        for (String code : List.of("paused", "deleted", "reported", "appealed", "cleared")) {
            link("{'url': 'example.com/" + code + "', 'code': '" + code + "'}");
        }
        link("{'url': 'listed.example/', 'code': 'listed'}");
        link("{'url': 'swept.example/', 'code': 'swept'}");
        send(editor(waymark), "POST", LINKS + "/localhost/paused/disable", "");
        send(editor(waymark), "DELETE", LINKS + "/localhost/deleted", "");
        send(editor(waymark).header("Idempotency-Key", "send-1"), "POST", LINKS + "/batch", """
                {'campaign': 'sms', 'links': [{'url': 'example.com/o/1', 'code': 'sms1', 'externalId': 'customer-1'},
                                              {'url': 'example.com/o/2', 'externalId': 'customer-2'}, {'url': 'data:,'}]}""");
        String job = send(editor(waymark), "POST", "/api/v1/campaigns/sms/enable", "")
                .getString("id");
        awaitValue(() -> editor(waymark), "/api/v1/campaigns/sms/jobs/" + job, "state", "done");
        send(editor(waymark).contentType("text/csv"), "POST", "/api/v1/imports?domain=go.example", """
                url,code,createdAt,clicks,status
                example.com/twin/1,Ab,2019-05-01,1204,active
                example.com/twin/2,aB,2019-05-02,0,active
                ,over,2019-05-03,7,expired""");
    }

    /** Gives the key. */
    String makeKey() {
        return send(editor(waymark), "POST", "/api/v1/keys", "{'name': 'Sample', 'scopes': ['read', 'create']}")
                .getString("key");
    }

    /** Gives the link's secret. */
    String makeAnonymousLink() {
        return send(waymark.anonymous(), "POST", LINKS, "{'url': 'example.com/nobodys', 'code': 'nobodys'}")
                .getString("secret");
    }

    void click() {
        waymark.visitor().header("Referer", "https://news.example/").get("/spring");
        waymark.visitor().header("User-Agent", "curl/8.5.0").get("/spring");
        waymark.visitor().get("/sms1");
        Instant now = Instant.now();
        send(operator().contentType("text/plain"), "POST", "/api/v1/stats/access-logs", """
                {'time': '%s', 'address': '203.0.113.7', 'host': 'localhost', 'uri': '/spring', 'status': 302, 'country': 'DE', \
                'userAgent': 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0'}""".formatted(
                        now.minusSeconds(1)));
        byte[] afterALoss = new ClickBatch(UUID.randomUUID(), now.toEpochMilli(), 1, 3, List.of()).encode();
        waymark.topics().send("clicks", afterALoss, "not a batch".getBytes(UTF_8));
        awaitValue(() -> editor(waymark), "/api/v1/stats/workspace", "clicks", "3");
        awaitValue(() -> editor(waymark), "/api/v1/stats/workspace", "automated", "1");
        recountUpTo(now);
    }

    /** Counts the hours before a time again, from their raw clicks, and gives the finished job. */
    JsonPath recountUpTo(Instant end) {
        String range = "{'from': '%s', 'to': '%s'}".formatted(end.minus(Duration.ofHours(2)), end);
        String job = "/api/v1/stats/recounts/"
                + send(operator(), "POST", "/api/v1/stats/recounts", range).getString("id");
        awaitValue(this::operator, job, "state", "done");
        return operator().get(job).jsonPath();
    }

    void moderate() {
        send(operator(), "POST", ABUSE + "/blocklist", "{'pattern': 'listed.example', 'note': 'Phishing'}");
        send(operator(), "POST", ABUSE + "/allowlist", "{'pattern': 'listed.example/fine/'}");
        awaitValue(() -> editor(waymark), LINKS + "/localhost/listed", "status", "disabled");
        send(operator(), "POST", ABUSE + "/sweeps", "{'action': 'disable', 'host': 'swept.example', 'reason': 'Spam'}");
        awaitValue(this::operator, ABUSE + "/sweeps", "sweeps[0].done", "true");
        send(
                waymark.as(User.freshIn("spam")).header("Waymark-Workspace", "spam"),
                "POST",
                LINKS,
                "{'url': 'example.com/spam'}");
        send(
                operator(),
                "POST",
                ABUSE + "/sweeps",
                "{'action': 'disable', 'workspace': 'group:spam', 'reason': 'Spam'}");
        awaitValue(this::operator, ABUSE + "/sweeps", "sweeps[0].done", "true");
        String report = "{'shortUrl': '" + waymark.shortUrl() + "/reported', 'reason': 'It asks for my password.'}";
        send(waymark.anonymous(), "POST", ABUSE + "/reports", report);
        send(operator(), "POST", ABUSE + "/links/localhost/appealed/disable", "{'reason': 'Malware'}");
        send(
                editor(waymark),
                "POST",
                ABUSE + "/appeals",
                "{'domain': 'localhost', 'code': 'appealed', 'message': 'Cleaned.'}");
        send(operator(), "POST", ABUSE + "/links/localhost/cleared/restore", "{'reason': 'Harmless'}");
        String bounce =
                "Subject: Undelivered\r\n\r\n550 A URL in this email (go.example) is listed on the Spamhaus DBL\r\n";
        send(operator().contentType("message/rfc822"), "POST", ABUSE + "/bounces", bounce);
        send(operator(), "POST", ABUSE + "/reputation/check", "");
        awaitValue(this::operator, ABUSE + "/rescan", "done", "true");
    }

    void prepareTheEnd() {
        String archive = send(operator(), "POST", "/api/v1/archives", "{'format': 'table'}")
                .getString("id");
        awaitValue(this::operator, "/api/v1/archives/" + archive, "state", "done");
        send(operator(), "PUT", "/api/v1/sunset/dates", "{'dates': {'no-new-links': '" + FAR_OFF + "'}}");
        String entry = "{'renewedBy': 'The library', 'lapsesOn': '2130-01-01', 'staysHere': true}";
        send(operator(), "PUT", "/api/v1/sunset/checklist/go.example", entry);
    }

    /** The pool is filled only under its own strategy. */
    void poolCodes() {
        try (ServiceProcess pooling = waymark.newReplica(Service.CREATE)) {
            pooling.with("WAYMARK_CODES_STRATEGY", "pool")
                    .with("WAYMARK_CODES_POOL_SIZE", "3")
                    .start();
            await().until(() -> pooling.metric("waymark_code_pool_depth") == 3);
        }
    }

    void link(String json) {
        send(editor(waymark), "POST", LINKS, json);
    }

    RequestSpecification operator() {
        return waymark.as(User.ADMIN);
    }

    /** A single quote in the body stands for a double one. */
    static JsonPath send(RequestSpecification request, String method, String path, String body) {
        Response answer = request.body(body.replace('\'', '"').getBytes(UTF_8)).request(method, path);
        assertThat(answer.statusCode())
                .as("%s %s: %s", method, path, answer.asString())
                .isBetween(200, 204);
        return answer.jsonPath();
    }

    static void awaitValue(Supplier<RequestSpecification> request, String path, String expression, String value) {
        await().untilAsserted(
                        () -> assertThat(request.get().get(path).jsonPath().getString(expression))
                                .as(path)
                                .isEqualTo(value));
    }
}
