package io.waymark.system.redirect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.response.ValidatableResponse;
import io.waymark.core.url.PathSegment;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.process.Wait;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Destinations and codes as people paste and type them. */
class SpellingIT {
    private static final String HEART = "\u2764";
    private static final String RED_HEART = "\u2764\uFE0F";

    private final Waymark waymark = Waymark.shared();
    private final Links links = new Links(waymark);
    private final String stem = "x" + Secrets.randomHex(4);

    private ValidatableResponse create(User user, Map<String, String> link) {
        return waymark.as(user).body(link).post("/api/v1/links").then();
    }

    private ValidatableResponse choose(User user, String code) {
        return create(user, Map.of("url", Links.DESTINATION, "code", code));
    }

    private int status(String path) {
        return Links.status(waymark.service(Service.REDIRECT).port(), path);
    }

    @ParameterizedTest
    @CsvSource({"https//example.com/a, lacks the colon", "N/A, is not a URL", "https://https://example.com, once"})
    void aTypoInADestinationIsRefusedAndNamed(String url, String cause) {
        create(User.ADMIN, Map.of("url", url)).statusCode(422).body("detail", containsString(cause));
    }

    @Test
    void whatAPasteLeavesAroundADestinationIsTrimmed() {
        create(User.ADMIN, Map.of("url", "https://intranet/x\u00A0")).body("url", equalTo("https://intranet/x"));
    }

    @Test
    void aQueryIsNotForwardedToAPhoneNumber() {
        String code = links.make(Map.of("url", "tel:+15550100", "forwardQuery", true));

        waymark.visitor().get("/" + code + "?fbclid=1").then().header("Location", "tel:+15550100");
    }

    @Test
    void aCodeArrivesWithASpaceOrParametersAfterItAndNobodyCanTakeThoseVisitors() {
        links.make(Map.of("code", stem));

        assertThat(List.of("%20", "%C2%A0", "%E2%80%8B", ".%0A", "&utm_source=news", "&a=1&to=https://b.example/"))
                .allSatisfy(rest -> assertThat(status(stem + rest)).isEqualTo(302));
        assertThat(status(stem + "&more")).isEqualTo(404);
        choose(User.ADMIN, stem + "&utm_source=news").statusCode(422);
        choose(User.ADMIN, stem + "&more").statusCode(201);
    }

    @ParameterizedTest
    @CsvSource({RED_HEART + "," + HEART, HEART + "," + RED_HEART})
    void anEmojiIsReachedWithOrWithoutItsSelectorAndItsTwinIsTaken(String chosen, String twin) {
        choose(User.ADMIN, stem + chosen).statusCode(201);

        assertThat(status(PathSegment.encode(stem + twin))).isEqualTo(302);
        assertThat(status(PathSegment.encode(stem + twin) + "+")).isEqualTo(200);
        choose(User.USER2, stem + twin).statusCode(409);
        waymark.as(User.ADMIN)
                .get("/api/v1/links/localhost/{code}", stem + twin)
                .then()
                .body("code", equalTo(stem + chosen));
        assertThat(waymark.sql(Database.MAPPING).value("SELECT folded FROM link WHERE code = ?", stem + chosen))
                .as("the key by which older replicas find it")
                .isEqualTo(stem + chosen);
    }

    @Test
    void ofEmojiTwinsThatRaceOrShareABatchOneIsMade() {
        List<String> twins = List.of(HEART + HEART, HEART + RED_HEART, RED_HEART + HEART, RED_HEART + RED_HEART);
        List<Integer> statuses = new CopyOnWriteArrayList<>();

        Wait.forEach(
                twins,
                twin -> statuses.add(choose(User.ADMIN, stem + twin).extract().statusCode()));

        assertThat(statuses).containsExactlyInAnyOrder(201, 409, 409, 409);
        List<Map<String, String>> batch = twins.stream()
                .map(twin -> Map.of("url", Links.DESTINATION, "code", twin + stem))
                .toList();
        assertThat(waymark.as(User.ADMIN)
                        .body(Map.of("links", batch))
                        .post("/api/v1/links/batch")
                        .jsonPath()
                        .getList("results.collect { it.link?.code ?: it.error.status }"))
                .containsExactly(twins.get(0) + stem, 409, 409, 409);
    }

    @Test
    void emojiTwinsThatAreBothStoredKeepTheirOwnDestinations() {
        links.make(Map.of("code", stem + HEART));
        links.make(Map.of("code", stem, "url", "https://example.com/twin"));
        waymark.sql(Database.MAPPING)
                .update(
                        "UPDATE link SET code = ?, folded = ? WHERE code = ?",
                        stem + RED_HEART,
                        stem + RED_HEART,
                        stem);

        Map.of(HEART, Links.DESTINATION, RED_HEART, "https://example.com/twin")
                .forEach((heart, url) -> waymark.visitor()
                        .get("/" + PathSegment.encode(stem + heart))
                        .then()
                        .header("Location", url));
    }
}
