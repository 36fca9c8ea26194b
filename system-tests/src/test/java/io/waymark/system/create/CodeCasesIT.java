package io.waymark.system.create;

import static io.waymark.system.create.Account.problem;
import static io.waymark.system.create.Account.unique;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.core.url.PathSegment;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeCasesIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final Account OWNER = Account.fresh(WAYMARK);

    @Test
    void aCodeCopiedFromASentenceReachesItsLinkAndNoOtherCanTakeThoseVisitors() {
        String docs = choose(unique("docs"));

        for (String mark : List.of(".", ")", "/")) {
            WAYMARK.visitor().get("/" + docs + mark).then().statusCode(302);
        }
        for (String mark : List.of(".", "+", "/", " x")) {
            assertThat(problem(attempt(docs + mark), 422)).startsWith("code");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1.2_notes~x", "한글", "Menu1", "a+b&c=d@e"})
    void aChosenCodeIsKeptAsTypedAndRedirectsInAnyCase(String start) {
        String code = unique(start);

        assertThat(choose(code)).isEqualTo(code);

        String upper = PathSegment.encode(code.toUpperCase(Locale.ROOT));
        WAYMARK.visitor()
                .header("Host", "LOCALHOST:8443")
                .get("/" + upper)
                .then()
                .statusCode(302);
        assertThat(OWNER.call()
                        .urlEncodingEnabled(false)
                        .get(Account.path(upper))
                        .<String>path("code"))
                .isEqualTo(code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"admin", "Login", "robots.txt"})
    void reservedWordsAreRefused(String word) {
        assertThat(problem(attempt(word), 422)).contains("reserved");
    }

    @Test
    void ofRequestsForOneCodeAtOnceExactlyOneGetsIt() {
        String promo = unique("promo");

        List<Integer> statuses = Race.run(
                8,
                i -> attempt(i % 2 == 0 ? promo : promo.toUpperCase(Locale.ROOT))
                        .statusCode());

        assertThat(statuses).containsOnly(201, 409).containsOnlyOnce(201);
    }

    @Test
    void aChosenCodeCannotCoverAGeneratedOneInAnyCase() {
        String generated = OWNER.shorten("https://example.com/");

        problem(attempt(generated.toLowerCase(Locale.ROOT)), 409);
        problem(attempt(generated.toUpperCase(Locale.ROOT)), 409);
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.com/5, true, '', https://example.com/5",
        "https://example.com/#111/222, true, ?ref=mail, https://example.com/?ref=mail#111/222",
        "https://example.com/5, false, ?ref=mail, https://example.com/5"
    })
    void aQueryIsForwardedOnlyWhereTheLinkSaysSo(String url, boolean forward, String query, String location) {
        String code = OWNER.create(Map.of("url", url, "forwardQuery", forward)).getString("code");

        WAYMARK.visitor().get("/" + code + query).then().header("Location", location);
    }

    @Test
    void aQrCodeComesAsSvgOrPng() {
        String qr = Account.path(OWNER.shorten("https://example.com/")) + "/qr";

        assertThat(OWNER.call()
                        .get(qr)
                        .then()
                        .contentType("image/svg+xml")
                        .extract()
                        .asString())
                .startsWith("<svg");
        assertThat(OWNER.call()
                        .get(qr + "?format=png")
                        .then()
                        .contentType("image/png")
                        .extract()
                        .asByteArray())
                .startsWith(0x89, 'P', 'N', 'G');
        assertThat(problem(OWNER.call().get(qr + "?size=100000"), 400)).startsWith("size");
    }

    @Test
    void otherServicesResolveAnySpellingThatReachesALink() {
        String code = choose(unique("Menu"));
        List<Map<String, String>> asked = Stream.of("no such code", code.toUpperCase(Locale.ROOT), unique("unknown"))
                .map(spelling -> Map.of("domain", "localhost", "code", spelling))
                .toList();

        JsonPath answer = WAYMARK.internal(Service.CREATE)
                .body(Map.of("links", asked))
                .post("/internal/v1/links/resolve")
                .jsonPath();

        assertThat(answer.<String>getList("links.collect { it?.code }")).containsExactly(null, code, null);
        assertThat(answer.getMap("links[1]"))
                .containsEntry("workspace", "user:" + OWNER.user().subject())
                .doesNotContainKey("url");
    }

    private static Response attempt(String code) {
        return OWNER.post(Map.of("url", "https://example.com/", "code", code));
    }

    private static String choose(String code) {
        return attempt(code).then().statusCode(201).extract().path("code");
    }
}
