package io.waymark.system.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.response.ValidatableResponse;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DomainApiIT {
    private final Waymark waymark = Waymark.shared();
    private final String name = "d" + Secrets.randomHex(5) + ".example";

    private ValidatableResponse add(User user, Map<String, ?> body) {
        return waymark.as(user).body(body).post("/api/v1/domains").then();
    }

    private ValidatableResponse shortenOn(User user, String domain) {
        return waymark.as(user)
                .body(Map.of("url", "https://example.org/", "domain", domain))
                .post("/api/v1/links")
                .then();
    }

    private int ask(String domain) {
        return Waymark.request(waymark.service(Service.CREATE).url())
                .get("/internal/v1/tls/ask?domain=" + domain)
                .statusCode();
    }

    @Test
    void aNameIgnoresCasePortFinalDotAndScript() {
        add(User.ADMIN, Map.of("name", "BÜCHER." + name + ".:8443"))
                .statusCode(201)
                .body(
                        "name",
                        equalTo("xn--bcher-kva." + name),
                        "unicodeName",
                        equalTo("bücher." + name),
                        "status",
                        equalTo("verified"));

        shortenOn(User.ADMIN, "XN--BCHER-KVA." + name).statusCode(201).body("domain", equalTo("xn--bcher-kva." + name));
    }

    @Test
    void aWorkspacesDomainIsItsAloneUntilItIsShared() {
        add(User.ADMIN, Map.of("name", name)).statusCode(201);
        shortenOn(User.USER1, name).statusCode(422).body("detail", containsString(name));
        waymark.as(User.USER1).get("/api/v1/domains/" + name).then().statusCode(404);
        waymark.as(User.USER1).get("/api/v1/domains").then().body("domains.name", not(hasItem(name)));
        add(User.USER1, Map.of("name", name, "shared", true)).statusCode(403);

        add(User.ADMIN, Map.of("name", name, "shared", true)).statusCode(201).body("shared", equalTo(true));
        shortenOn(User.USER1, name).statusCode(201);
        waymark.as(User.USER1).delete("/api/v1/domains/" + name).then().statusCode(403);
        waymark.as(User.USER1).get("/api/v1/domains?all=true").then().statusCode(403);
    }

    @Test
    void aClaimGivesNoRightAndBlocksNobody() {
        String token = add(User.USER1, Map.of("name", name))
                .statusCode(201)
                .body("status", equalTo("pending"))
                .extract()
                .path("challenge.value");
        add(User.USER1, Map.of("name", name)).body("challenge.value", equalTo(token));
        add(User.USER2, Map.of("name", name)).statusCode(201).body("challenge.value", not(equalTo(token)));

        shortenOn(User.USER1, name).statusCode(422);
        assertThat(ask(name)).isEqualTo(404);
        waymark.as(User.USER1)
                .post("/api/v1/domains/" + name + "/verify")
                .then()
                .statusCode(200)
                .body(
                        "finding",
                        equalTo("Expected a TXT record at _waymark-challenge." + name + " with the value \"" + token
                                + "\". Found no TXT record there."));

        add(User.ADMIN, Map.of("name", name)).statusCode(201).body("status", equalTo("verified"));
        assertThat(ask(name)).isEqualTo(200);
        waymark.as(User.USER1).delete("/api/v1/domains/" + name).then().statusCode(204);
        assertThat(ask(name)).isEqualTo(200);
    }

    @Test
    void addingADomainAgainCallsOffItsRelease() {
        add(User.ADMIN, Map.of("name", name)).statusCode(201);
        waymark.as(User.ADMIN)
                .delete("/api/v1/domains/" + name)
                .then()
                .statusCode(202)
                .body("finding", containsString("It is released at"));

        add(User.ADMIN, Map.of("name", name)).statusCode(201).body("status", equalTo("verified"));
        shortenOn(User.ADMIN, name).statusCode(201);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "192.0.2.1", "intranet", "co.uk", "*.shop.example", "https://shop.example/", "a_b.example"})
    void whatNobodyCanOwnIsRefused(String written) {
        add(User.ADMIN, Map.of("name", written)).statusCode(422).body("field", equalTo("name"));
    }

    @Test
    void homeAndNotFoundDestinationsAreCheckedLikeAnyOther() {
        add(User.ADMIN, Map.of("name", name)).statusCode(201);
        String path = "/api/v1/domains/" + name;
        waymark.as(User.ADMIN)
                .body(Map.of("homeUrl", "https://" + name + "/x"))
                .patch(path)
                .then()
                .statusCode(422)
                .body("field", equalTo("homeUrl"), "detail", containsString("loop"));
        waymark.as(User.ADMIN)
                .body(Map.of("notFoundUrl", "javascript:go()"))
                .patch(path)
                .then()
                .statusCode(422);
        waymark.as(User.ADMIN)
                .body(Map.of("home", "https://example.org/"))
                .patch(path)
                .then()
                .statusCode(422);

        waymark.as(User.ADMIN)
                .body(Map.of("homeUrl", "example.org/home", "notFoundUrl", "https://example.org/lost"))
                .patch(path)
                .then()
                .statusCode(200);
        waymark.service(Service.REDIRECT);
        await().untilAsserted(() ->
                waymark.visitor().header("Host", name).get("/").then().header("Location", "https://example.org/home"));
        waymark.visitor().header("Host", name).get("/nothing").then().header("Location", "https://example.org/lost");

        waymark.as(User.ADMIN)
                .body("{\"homeUrl\": null}")
                .patch(path)
                .then()
                .body("homeUrl", nullValue(), "notFoundUrl", equalTo("https://example.org/lost"));
    }
}
