package io.waymark.system.redirect;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.waymark.core.click.Click;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitIT {
    private final Waymark waymark = Waymark.shared();
    private final Links links = new Links(waymark);
    private final ServiceProcess redirect = waymark.service(Service.REDIRECT);

    private static String unique(String prefix) {
        return prefix + Secrets.randomHex(4);
    }

    private Response visit(String path) {
        return waymark.visitor().get(path);
    }

    @Test
    void aLinkRedirectsUncachedAndWithNoCookie() {
        String code = links.make();

        for (Response answer : List.of(visit("/" + code), waymark.visitor().head("/" + code))) {
            answer.then()
                    .statusCode(302)
                    .header("Location", Links.DESTINATION)
                    .header("Cache-Control", "private, no-store");
            assertThat(answer.header("Set-Cookie")).isNull();
        }
    }

    @Test
    void aCodeCopiedFromASentenceOrTypedInAnotherCaseStillArrives() {
        String code = links.make(Map.of("code", unique("menu")));

        for (String spelling : List.of(
                code + ".",
                code + ")",
                code + "/",
                code + ").",
                code.toUpperCase(Locale.ROOT),
                "%6D" + code.substring(1))) {
            assertThat(Links.status(redirect.port(), spelling)).as(spelling).isEqualTo(302);
        }
        assertThat(Links.status(redirect.port(), "%256D" + code.substring(1)))
                .as("decoded once only")
                .isEqualTo(404);
        for (String host : List.of("LOCALHOST:8443", "localhost.", "127.0.0.1:80", "[::1]")) {
            assertThat(Links.raw(redirect.port(), "GET /" + code + " HTTP/1.1\r\nHost: " + host + "\r\n"))
                    .as(host)
                    .startsWith("HTTP/1.1 302");
        }
        assertThat(Links.raw(redirect.port(), "GET /" + code + " HTTP/1.1\r\nHost: other.example\r\n"))
                .startsWith("HTTP/1.1 404");
    }

    @Test
    void aCodeInAnyScriptRedirectsHoweverItIsComposed() {
        String code = links.make(Map.of("code", unique("한글")));

        for (String spelling : List.of("%ED%95%9C%EA%B8%80", "한글", "\u1112\u1161\u11AB글")) {
            assertThat(Links.status(redirect.port(), spelling + code.substring(2)))
                    .as(spelling)
                    .isEqualTo(302);
        }
    }

    @Test
    void aQueryIsForwardedOnlyWhereTheLinkSaysSo() {
        String forwarding = links.make(Map.of("url", "https://example.com/#111/222", "forwardQuery", true));

        visit("/" + forwarding + "?ref=mail").then().header("Location", "https://example.com/?ref=mail#111/222");
        visit("/" + forwarding).then().header("Location", "https://example.com/#111/222");
        visit("/" + links.make() + "?ref=mail").then().header("Location", Links.DESTINATION);
    }

    @Test
    void aLongDestinationArrivesWhole() {
        String url = "https://example.com/route?via=" + "a".repeat(8_000);

        visit("/" + links.make(Map.of("url", url))).then().header("Location", url);
    }

    @Test
    void aWithdrawnLinkGetsItsPageInTheVisitorsLanguage() {
        String disabled = links.make();
        String deleted = links.make();
        links.disable(disabled);
        waymark.as(User.ADMIN)
                .delete("/api/v1/links/localhost/" + deleted)
                .then()
                .statusCode(204);

        Response warning = visit("/" + disabled);
        warning.then().statusCode(403).header("Cache-Control", "private, no-store");
        assertThat(warning.header("Location")).isNull();
        assertThat(warning.header("Content-Security-Policy")).startsWith("default-src 'none'");
        assertThat(warning.asString() + visit("/" + disabled + "+").asString()).doesNotContain(Links.DESTINATION);
        assertThat(waymark.visitor()
                        .header("Accept-Language", "zh-TW")
                        .get("/" + deleted)
                        .then()
                        .statusCode(410)
                        .extract()
                        .asString())
                .contains("此連結已失效");
    }

    @Test
    void expiryIsExactThoughTheLinkIsCached() {
        Instant end = Instant.now().plusSeconds(3).truncatedTo(ChronoUnit.MILLIS);
        String code = links.make(Map.of(
                "expiresAt", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(end.atOffset(ZoneOffset.ofHours(3)))));

        Links.assertStopsBy(end.plusMillis(2), () -> Links.status(redirect.port(), code) == 302);

        assertThat(Instant.now()).isAfter(end.minusMillis(250));
        visit("/" + code).then().statusCode(410);
    }

    @Test
    void aCodeThatWasJustUnknownRedirectsOnceItIsMade() {
        String code = unique("soon");
        visit("/" + code).then().statusCode(404).header("Cache-Control", "private, no-store");

        links.make(Map.of("code", code));

        Links.assertStopsBy(Instant.now().plusSeconds(2), () -> Links.status(redirect.port(), code) == 404);
    }

    @Test
    @Tag("split")
    void clicksCarryWhatAnalyticsNeedsAndAPreviewIsNone() {
        String code = links.make();

        assertThat(visit("/" + code + "+").then().statusCode(200).extract().asString())
                .contains(Links.DESTINATION, "action=\"" + waymark.apiUrl() + "/api/v1/abuse/reports\"");
        waymark.visitor()
                .header("X-Forwarded-For", "198.51.100.9, 203.0.113.7")
                .header("Referer", "https://News.Example:8443/private?q=1")
                .get("/" + code);
        waymark.visitor().header("Sec-Purpose", "prefetch;prerender").head("/" + code);

        List<Click> clicks = Links.patiently().until(() -> links.clicks(code), found -> found.size() >= 2);
        assertThat(clicks)
                .extracting(click -> click.address() + " " + click.referrerHost() + " " + click.signals())
                .containsExactlyInAnyOrder("203.0.113.7 news.example 0", "127.0.0.1  " + (Click.HEAD | Click.PREFETCH));
    }

    @ParameterizedTest
    @CsvSource({
        "GET /, 200", "GET /robots.txt, 200", "GET /favicon.ico, 204", "GET /%, 400", "GET /%zz, 400",
                "GET /%C3%28, 400",
        "GET /a%00b, 404", "GET /a/b, 404", "GET //a, 404", "GET /../a, 404", "GET /q/metrics, 404", "GET /+, 404",
        "GET *, 400", "POST /a, 405", "GET /a b c, 400"
    })
    void anyRequestGetsAnAnswerWithCacheControl(String request, int status) {
        String answer = Links.raw(
                redirect.port(), request + " HTTP/1.1\r\nHost: unknown.example\r\nX-Forwarded-For: 198.51.100.77\r\n");

        assertThat(answer)
                .matches("(?s)HTTP/1.[01] " + status + ".*")
                .containsIgnoringCase("\r\nCache-Control: ")
                .doesNotContainIgnoringCase("\r\nLocation:");
    }

    @Test
    void aScannerIsSlowedWhilePeopleAtItsAddressGetThrough() {
        String source = "X-Forwarded-For: 2001:db8:5ca:1::";
        String cached = links.make();
        visit("/" + cached);
        Set<String> series = ownSeries();
        double lookups = redirect.metric("waymark_lookup_keys_total", "source=primary");
        Instant began = Instant.now();

        List<Integer> statuses = IntStream.range(0, 1_000)
                .mapToObj(i -> Links.status(redirect.port(), unique("x"), source + i))
                .toList();

        assertThat(statuses.subList(0, 100)).containsOnly(404);
        assertThat(statuses.subList(100, 1_000)).containsOnly(429);
        assertThat(redirect.metric("waymark_lookup_keys_total", "source=primary") - lookups)
                .isLessThan(135 + Duration.between(began, Instant.now()).toMillis() / 100.0);
        assertThat(Links.raw(redirect.port(), "GET /nothing HTTP/1.1\r\nHost: localhost\r\n" + source + "1\r\n"))
                .containsIgnoringCase("Retry-After: 60");
        assertThat(Links.status(redirect.port(), cached, source + "1")).isEqualTo(302);
        assertThat(Links.status(redirect.port(), unique("x"), "X-Forwarded-For: 2001:db8:5ca:2::1"))
                .isEqualTo(404);
        List<String> uncached = links.makeMany(30, null);
        Links.patiently().until(() -> Links.status(redirect.port(), uncached.get(0), source + "1") == 302);
        assertThat(uncached).allMatch(code -> Links.status(redirect.port(), code, source + "1") == 302);
        assertThat(ownSeries()).isEqualTo(series);
        if (Waymark.SHAPE == Shape.SPLIT) {
            // Analytics takes this for a scanner's click only if it is a script's too.
            Links.patiently().until(() -> links.clicks(cached).stream().anyMatch(click -> click.has(Click.SCANNING)));
        }
    }

    private Set<String> ownSeries() {
        return redirect.metrics()
                .lines()
                .filter(line -> line.startsWith("waymark_") || line.startsWith("http_"))
                .filter(line -> !line.contains("/q/"))
                .map(line -> line.substring(0, line.lastIndexOf(' ')))
                .collect(Collectors.toSet());
    }

    @Test
    @Tag("split")
    void perRecipientLinksStayOutOfRedis() {
        String personal = links.makeMany(1, unique("send")).get(0);
        visit("/" + personal).then().statusCode(302);

        try (var redis = waymark.redis()) {
            Predicate<String> isInRedis =
                    code -> redis.exists(waymark.prefix() + ":l:localhost/" + code.toLowerCase(Locale.ROOT));
            Links.patiently().until(() -> {
                String shared = links.make();
                visit("/" + shared);
                return isInRedis.test(shared);
            });
            assertThat(isInRedis.test(personal)).isFalse();
        }
    }
}
