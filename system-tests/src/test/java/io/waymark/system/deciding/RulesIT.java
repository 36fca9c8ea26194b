package io.waymark.system.deciding;

import static io.waymark.system.deciding.Calls.IPHONE;
import static io.waymark.system.deciding.Calls.json;
import static io.waymark.system.deciding.Calls.path;
import static io.waymark.system.deciding.Calls.unique;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.specification.RequestSpecification;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
@Tag("central")
class RulesIT {
    private static final String ABUSE = "/api/v1/abuse";

    private final Waymark waymark = Waymark.shared();
    private final Calls calls = Calls.fresh();

    @Test
    void theFirstRuleThatHoldsWinsAndStatsCountByRouteThroughARecountAndAMove() {
        String code = calls.make("""
                'forwardQuery': true, 'rules': [
                  {'name': 'app', 'when': {'device': ['iOS'], 'query': {'ref': null}}, 'url': 'example.org/app'},
                  {'when': {'network': ['198.51.100.0/24']}, 'url': 'example.org/office'}]""");

        calls.visitAs(IPHONE, code + "?wm=qr&ref=1")
                .then()
                .statusCode(302)
                .header("Location", "https://example.org/app?ref=1");
        calls.visitAs(IPHONE, code).then().header("Location", "https://example.org/own");
        waymark.visitor()
                .header("X-Forwarded-For", "198.51.100.9")
                .get("/" + code)
                .then()
                .header("Location", "https://example.org/office");

        Map<String, Integer> routes = Map.of("app", 1, "rule 2", 1, "default", 1);
        await().untilAsserted(() -> assertThat(calls.shares(code, "routes")).isEqualTo(routes));
        assertThat(calls.shares(code, "referrers")).isEqualTo(Map.of("qr-code", 1, "direct", 2));
        assertThat(calls.api()
                        .get("/api/v1/stats/links/localhost/" + code + "?referrer=qr-code")
                        .<List<String>>path("routes.value"))
                .containsExactly("app");

        JsonPath tried = calls.api()
                .body(json("{'device': 'android', 'address': '198.51.100.1'}"))
                .post(path(code) + "/try")
                .jsonPath();
        assertThat(Stream.of("url", "route", "chosenBy", "skipped[0].unmet").map(tried::getString))
                .containsExactly("https://example.org/office", "rule 2", "rule", "device");

        finish(
                "/api/v1/stats/recounts",
                Map.of(
                        "from",
                        Instant.now().minusSeconds(600).toString(),
                        "to",
                        Instant.now().toString()));
        Calls heir = Calls.fresh();
        finish(
                "/api/v1/transfers",
                Map.of(
                        "from",
                        calls.api().get("/api/v1/me").path("workspace"),
                        "to",
                        heir.api().get("/api/v1/me").path("workspace")));
        assertThat(heir.shares(code, "routes")).isEqualTo(routes);
        assertThat(calls.api().get("/api/v1/stats/workspace").<List<?>>path("routes"))
                .isEmpty();
    }

    @Test
    void aSplitGivesEachNetworkOneSideAndSetsNoCookie() {
        String split =
                "'split': [{'name': 'a', 'url': 'example.org/a', 'weight': 1}, {'name': 'b', 'url': 'example.org/b', 'weight': 1}]";
        String code = calls.make(split);
        Function<Integer, List<String>> crowd = host -> IntStream.range(0, 30)
                .mapToObj(network -> waymark.visitor()
                        .header("X-Forwarded-For", "198.18." + network + "." + host)
                        .get("/" + code))
                .peek(answer -> assertThat(answer.cookies()).isEmpty())
                .map(answer -> answer.header("Location"))
                .toList();

        List<String> sides = crowd.apply(1);
        calls.patch(code, split + ", 'title': 'Edited'").then().statusCode(200);

        assertThat(sides)
                .containsOnly("https://example.org/a", "https://example.org/b")
                .isEqualTo(crowd.apply(2));
        assertThat(calls.visit(code + "+").asString()).contains("example.org/a", "example.org/b", "example.org/own");
        calls.patch(code, "'split': null").then().statusCode(200);
        calls.awaitLocation(code, "https://example.org/own");
        assertThat(calls.api().get(path(code) + "/history").<List<List<String>>>path("changes.otherUrls"))
                .containsExactly(List.of("https://example.org/a", "https://example.org/b"), List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'rules': [{'when': {}, 'url': 'example.org'}]                                      | rules[0].when
            'rules': [{'when': {'os': ['ios']}, 'url': 'example.org'}]                         | os
            'rules': [{'when': {'device': ['toaster']}, 'url': 'example.org'}]                 | rules[0].when.device
            'rules': [{'when': {'country': ['UK']}, 'url': 'example.org'}]                     | rules[0].when.country
            'rules': [{'when': {'network': ['10.0.0.0/33']}, 'url': 'example.org'}]            | rules[0].when.network
            'rules': [{'when': {'language': [null]}, 'url': 'example.org'}]                    | rules[0].when.language
            'rules': [{'when': {'after': 'soon'}, 'url': 'example.org'}]                       | after
            'rules': [{'when': {'country': ['DE']}, 'url': 'javascript:alert(1)'}]             | rules[0].url
            'rules': [{'when': {'country': ['DE']}}]                                           | rules[0].url
            'rules': [{'name': 'default', 'when': {'country': ['DE']}, 'url': 'example.org'}]  | rules[0].name
            'rules': [null]                                                                    | rules[0]
            'split': [{'name': 'a', 'url': 'example.org', 'weight': 0}]                        | split
            'split': [{'name': 'a', 'url': 'example.org', 'weight': 0.5}]                      | weight
            'maxClicks': 0                                                                     | maxClicks
            'password': ''                                                                     | password
            'fallbackUrl': 'N/A'                                                               | fallbackUrl
            'startsAt': '2131-01-01T00:00:00Z', 'expiresAt': '2130-01-01T00:00:00Z'            | startsAt
            """)
    void badInputIsRefusedByName(String fields, String named) {
        assertThat(calls.post(fields).then().statusCode(422).extract().asString())
                .contains(named);
    }

    @Test
    void theLimitsHoldAndARuleThatCannotHoldWarns() {
        IntFunction<String> rules =
                count -> "'rules': " + Collections.nCopies(count, "{'when': {'city': ['Oslo']}, 'url': 'example.org'}");

        assertThat(calls.post(rules.apply(20)).then().statusCode(201).extract().<List<String>>path("warnings"))
                .singleElement()
                .asString()
                .contains("GeoIP");
        calls.post(rules.apply(21)).then().statusCode(422);
        assertThat(calls.post(rules.apply(5).replace("example.org", "example.org/" + "a".repeat(8_000)))
                        .asString())
                .contains("32 KB");
    }

    @Test
    void aRuleCannotHideADestinationFromListsSweepsOrErasure() {
        String listed = unique() + ".example";
        String swept = unique() + ".example";
        String rule = "'rules': [{'when': {'country': ['NZ']}, 'url': '" + listed + "/login'}]";
        String hiding = calls.make(rule);
        String side = calls.make("'split': [{'name': 'a', 'url': 'example.org', 'weight': 1}, {'name': 'b', 'url': '"
                + swept + "', 'weight': 0}]");
        String forwarding = calls.make("'forwardPath': true");

        admin().body(Map.of("pattern", listed))
                .post(ABUSE + "/blocklist")
                .then()
                .statusCode(201);
        admin().body(Map.of("pattern", "example.org/own/" + listed + "/"))
                .post(ABUSE + "/blocklist")
                .then()
                .statusCode(201);
        admin().body(Map.of("action", "disable", "host", swept, "reason", "Phishing"))
                .post(ABUSE + "/sweeps");

        calls.awaitStatus(hiding, 403);
        calls.awaitStatus(side, 403);
        calls.awaitStatus(forwarding + "/" + listed + "/a", 403);
        calls.visit(forwarding + "/fine").then().statusCode(302);
        await().until(() -> calls.link(hiding).getString("status").equals("disabled"));
        await().until(() -> calls.post(rule).statusCode() == 422);
        calls.api().delete(path(hiding)).then().statusCode(204);
        assertThat(calls.api().get(path(hiding)).asString()).doesNotContain(listed);
        assertThat(admin().get(ABUSE + "/links/localhost/" + hiding).<String>path("evidence.url"))
                .contains(listed);
        assertThat(admin().body(Map.of("text", swept))
                        .post("/api/v1/erasures/dry-run")
                        .<List<String>>path("examples"))
                .containsExactly("localhost/" + side);
    }

    @Test
    void anImportScreensEveryDestination() {
        String file = """
                code,url,caseSensitive,behaviour
                %s,example.org,true,"{""fallbackUrl"": ""javascript:alert(1)""}"
                %s,example.org,true,"{""passwordHash"": ""plain""}"
                """.formatted(unique(), unique());

        JsonPath report = calls.api()
                .contentType("text/csv")
                .body(file.getBytes(UTF_8))
                .post("/api/v1/imports")
                .jsonPath();

        assertThat(report.getInt("imported")).isZero();
        assertThat(report.getString("failed.detail")).contains("fallbackUrl", "passwordHash");
    }

    private RequestSpecification admin() {
        return waymark.as(User.ADMIN);
    }

    private void finish(String jobs, Map<String, ?> request) {
        String id = await().until(() -> admin().body(request).post(jobs), answer -> answer.statusCode() == 202)
                .path("id");
        await().until(() -> admin().get(jobs + "/" + id).path("state").equals("done"));
    }
}
