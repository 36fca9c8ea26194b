package io.waymark.system.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Iterators;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tries bad values in every parameter that the OpenAPI documents name. */
@Tag("slow")
@Tag("both")
class ParametersIT {
    /** The document calls these strings, as release 1.0 did, since clients were generated from it. */
    private static final Set<String> REPEATABLE_FILTERS =
            Set.of("q", "tag", "status", "domain", "campaign", "externalId");

    private static final Waymark WAYMARK = Waymark.shared();
    private static final User OPERATOR = User.fresh("waymark-operator", "waymark-moderator", "waymark-unlimited");
    private static final Map<Service, String> DOCUMENTS = Map.of(
            Service.CREATE, "/api/v1/openapi",
            Service.ANALYTICS, "/api/v1/stats/openapi",
            Service.ABUSE, "/api/v1/abuse/openapi",
            Service.EXPORT, "/api/v1/exports/openapi");
    /** Bytes that are not UTF-8, half a surrogate pair, a control character, a huge number, and NUL inside a cursor. */
    private static final List<String> ODD_TEXTS = List.of(
            "%FF",
            "%ED%A0%80",
            "a%0Ab",
            "9".repeat(30),
            Base64.getUrlEncoder().withoutPadding().encodeToString("a\0b".getBytes(UTF_8)));

    private static final List<Route> ROUTES = new ArrayList<>();
    private static String code;

    private record Route(Service service, String method, String template, JsonNode operation) {
        List<JsonNode> parameters(String in) {
            return operation
                    .path("parameters")
                    .valueStream()
                    .filter(parameter -> parameter.path("in").asText().equals(in))
                    .toList();
        }

        List<String> names(String in) {
            return parameters(in).stream()
                    .map(parameter -> parameter.path("name").asText())
                    .toList();
        }

        RawRequest.Answer withPath(String name, String value) {
            return call(template.replace("{" + name + "}", value), "");
        }

        RawRequest.Answer withQuery(String query) {
            return call(template, "?" + query);
        }

        private RawRequest.Answer call(String path, String query) {
            String filled = Pattern.compile("\\{(\\w+)}").matcher(path).replaceAll(name -> switch (name.group(1)) {
                case "domain" -> "localhost";
                case "code" -> code;
                case "action" -> "disable";
                default -> "1";
            });
            String type = Iterators.getNext(operation.at("/requestBody/content").fieldNames(), "application/json");
            byte[] body = (method.equals("GET") ? "" : "{}").getBytes(UTF_8);
            return new RawRequest(
                            WAYMARK.service(service),
                            method + " " + filled + query,
                            "Authorization: Bearer " + OPERATOR.token(),
                            "Content-Type: " + type,
                            "Content-Length: " + body.length)
                    .send(List.of(body))
                    .answerAndClose();
        }

        @Override
        public String toString() {
            return method + " " + template;
        }
    }

    @BeforeAll
    static void readTheDocuments() throws IOException {
        for (Map.Entry<Service, String> document : DOCUMENTS.entrySet()) {
            String json = WAYMARK.anonymous()
                    .accept("application/json")
                    .get(document.getValue())
                    .asString();
            for (var path : new ObjectMapper().readTree(json).required("paths").properties()) {
                path.getValue().properties().stream()
                        .filter(operation -> operation.getValue().has("responses"))
                        .forEach(operation -> ROUTES.add(new Route(
                                document.getKey(),
                                operation.getKey().toUpperCase(Locale.ROOT),
                                path.getKey(),
                                operation.getValue())));
            }
        }
        assertThat(ROUTES).filteredOn(route -> !route.names("path").isEmpty()).hasSizeGreaterThan(30);
        assertThat(ROUTES).filteredOn(route -> !route.names("query").isEmpty()).hasSizeGreaterThan(15);
        code = WAYMARK.shorten(OPERATOR, "https://example.org/");
    }

    @Test
    void nulInAPathIsNotFoundAndNoOtherTextIsAFault() {
        SoftAssertions.assertSoftly(softly ->
                ROUTES.forEach(route -> route.names("path").forEach(name -> {
                    softly.assertThat(route.withPath(name, "%00").status())
                            .as("%s with NUL as %s", route, name)
                            .isEqualTo(404);
                    ODD_TEXTS.forEach(
                            text -> softly.assertThat(route.withPath(name, text).status())
                                    .as("%s with %s as %s", route, text, name)
                                    .isBetween(200, 499));
                })));
    }

    @Test
    void nulInAQueryIsNamedAndNoOtherTextIsAFault() {
        SoftAssertions.assertSoftly(softly ->
                ROUTES.forEach(route -> route.names("query").forEach(name -> {
                    isNamed(softly, route, name + "=a%00b", name);
                    ODD_TEXTS.forEach(text -> softly.assertThat(
                                    route.withQuery(name + "=" + text).status())
                            .as("%s?%s=%s", route, name, text)
                            .isBetween(200, 499));
                })));
    }

    @Test
    void aParameterThatIsMisspeltOrRepeatedIsNamedUnlessItTakesAList() {
        SoftAssertions.assertSoftly(softly ->
                ROUTES.forEach(route -> route.parameters("query").forEach(parameter -> {
                    String name = parameter.path("name").asText();
                    isNamed(softly, route, name + "_=1", name + "_");
                    RawRequest.Answer repeated = route.withQuery(name + "=1&" + name + "=2");
                    softly.assertThat(repeated.status() == 400
                                    && repeated.body().contains(name + ": This is given 2 times"))
                            .as("%s refuses two of %s", route, name)
                            .isEqualTo(!parameter.path("schema").has("items")
                                    && !(route.toString().equals("GET /api/v1/links")
                                            && REPEATABLE_FILTERS.contains(name)));
                })));
    }

    @ParameterizedTest
    @CsvSource({
        "/api/v1/links, external_id, x",
        "/api/v1/links, search, x",
        "/api/v1/keys, status, active",
        "/api/v1/domains, all, yes",
        "/api/v1/stats/workspace, tag, x",
        "/api/v1/stats/workspace, campaign, x",
        "/api/v1/abuse/blocklist, q, x",
        "/api/v1/exports/links, tag, x"
    })
    void aFilterThatWouldNotApplyIsNamedAndOtherParametersAreHarmless(String path, String name, String value) {
        assertThat(WAYMARK.as(OPERATOR)
                        .queryParam(name, value)
                        .get(path)
                        .then()
                        .statusCode(400)
                        .extract()
                        .<String>path("field"))
                .isEqualTo(name);

        WAYMARK.as(OPERATOR).get(path + "?_=1&_=2&cachebust=3&t=4").then().statusCode(200);
    }

    private static void isNamed(SoftAssertions softly, Route route, String query, String name) {
        RawRequest.Answer answer = route.withQuery(query);
        softly.assertThat(answer.status() + " " + answer.body())
                .as("%s?%s", route, query)
                .startsWith("400 ")
                .contains("\"field\":\"" + name + "\"");
    }
}
