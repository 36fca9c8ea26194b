package io.waymark.system.deciding;

import static io.waymark.system.deciding.Calls.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.response.Response;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("long")
class DecidingPolicyIT {
    private static final Map<String, String> UNLIMITED = Map.of(
            "WAYMARK_POLICY_UNLIMITED_REDIRECTS",
            "true",
            "WAYMARK_REDIRECT_STATUS",
            "301",
            "WAYMARK_POLICY_EDITABLE",
            "false",
            "WAYMARK_POLICY_CLICK_STATS",
            "none",
            "WAYMARK_POLICY_CREATORS",
            "internal");
    private static final String BY_COUNTRY = "'rules': [{'when': {'country': ['gb']}, 'url': 'example.org/gb'}]";

    @Test
    void noSharedCacheMayKeepAnAnswerThatDependsOnTheVisitor() {
        try (Waymark waymark = Waymark.with(Map.of(
                        "WAYMARK_POLICY_CLICK_STATS",
                        "none",
                        "WAYMARK_POLICY_CDN_CACHING",
                        "true",
                        "WAYMARK_POLICY_REPEAT_CLICK_WINDOW",
                        "9s",
                        "WAYMARK_CLICKS_COUNTRY_HEADER",
                        "CF-IPCountry"))
                .start(Service.CREATE, Service.REDIRECT)) {
            Calls calls = new Calls(waymark, User.fresh());
            Response made = calls.post(BY_COUNTRY);
            String timed = calls.make("'rules': [{'when': {'after': '"
                    + Instant.now().plusSeconds(20) + "'}, 'url': 'example.org/later'}]");

            assertThat(made.<Object>path("warnings")).isNull();
            waymark.visitor()
                    .header("CF-IPCountry", "GB")
                    .get("/" + made.path("code"))
                    .then()
                    .header("Location", "https://example.org/gb")
                    .header("Cache-Control", "private, max-age=9");
            assertThat(calls.visit(timed).header("Cache-Control"))
                    .matches("public, s-maxage=1?\\d, max-age=0|private, no-store");
            calls.visit(calls.make("'maxClicks': 2"))
                    .then()
                    .statusCode(302)
                    .header("Cache-Control", "private, no-store");
        }
    }

    @Test
    @Tag("data")
    void theGeoIpFileTellsCountryAndCity() {
        Path file = Waymark.checkout().resolve("../shared/data/maxmind/GeoLite2-City-Test.mmdb");
        try (Waymark waymark = Waymark.with(Map.of("WAYMARK_GEOIP_DATABASE", file.toString()))
                .start(Service.CREATE, Service.REDIRECT)) {
            String code = new Calls(waymark, User.fresh())
                    .make(BY_COUNTRY.replace("[{", "[{'when': {'city': ['LONDON']}, 'url': 'example.org/london'}, {"));

            assertThat(Stream.of("81.2.69.142", "2.125.160.216", "89.160.20.112")
                            .map(address -> waymark.visitor()
                                    .header("X-Forwarded-For", address)
                                    .get("/" + code)
                                    .header("Location")))
                    .containsExactly("https://example.org/london", "https://example.org/gb", "https://example.org/own");
        }
    }

    @Test
    void whereRedirectsAreKeptForGoodNoLinkDecides() {
        try (Waymark waymark = Waymark.with(UNLIMITED).start(Service.CREATE)) {
            Calls calls = new Calls(waymark, User.fresh("waymark-creator"));

            assertThat(Stream.of(BY_COUNTRY, "'password': 'a'", "'maxClicks': 1", "'startsAt': '2130-01-01T00:00:00Z'")
                            .map(calls::post))
                    .allMatch(refused ->
                            refused.statusCode() == 422 && refused.asString().contains("without limit"));
            calls.make("'forwardPath': true");
        }
    }

    @Test
    @Tag("split")
    void aLimitHoldsAcrossReplicasAndRestartsAndOnlyItsLinksNeedTheCreateService() {
        try (Waymark waymark = Waymark.with(Map.of()).start(Service.CREATE, Service.REDIRECT);
                ServiceProcess second = waymark.newReplica(Service.REDIRECT)) {
            Calls calls = new Calls(waymark, User.fresh());
            String limited = calls.make("'maxClicks': 3");
            String locked = calls.make("'password': 'open'");
            second.start();
            calls.visit(limited).then().statusCode(302);
            Waymark.visitor(second).get("/" + limited).then().statusCode(302);

            waymark.service(Service.CREATE).kill();
            calls.visit(limited).then().statusCode(503);
            calls.submit(locked, "open").then().statusCode(303);
            waymark.service(Service.CREATE).start();

            await().until(() -> calls.visit(limited).statusCode() == 302);
            await().until(() -> Waymark.visitor(second).get("/" + limited).statusCode(), status -> status != 503);
            Waymark.visitor(second).get("/" + limited).then().statusCode(410);

            double before = second.metric("waymark_lookup_queries_total", "source=primary");
            IntStream.range(0, 20)
                    .forEach(i -> Waymark.visitor(second)
                            .get("/" + unique() + "/b/c/d/e/f/g")
                            .then()
                            .statusCode(404));
            assertThat(second.metric("waymark_lookup_queries_total", "source=primary") - before)
                    .as("queries for 20 deep paths")
                    .isEqualTo(20);
        }
    }
}
