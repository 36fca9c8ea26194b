package io.waymark.system.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.system.tools.Dnsmasq;
import io.waymark.testkit.Outage;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A custom domain's whole life, against real DNS. Nobody presses "verify": the service looks by itself. */
@Tag("tools")
class CustomDomainIT {
    private static final String OUR_ADDRESS = "--host-record=edge.waymark.example,127.0.0.1";

    private static Dnsmasq dns;
    private static Waymark waymark;

    @BeforeAll
    static void start() {
        dns = new Dnsmasq();
        waymark = Waymark.with(Map.of(
                "WAYMARK_CONSOLE_URL", "https://console.operator.example",
                "WAYMARK_DOMAINS_RESOLVERS", dns.address(),
                "WAYMARK_DOMAINS_TARGET", "edge.waymark.example",
                "WAYMARK_DOMAINS_CHECK_INTERVAL", "200ms",
                "WAYMARK_DOMAINS_RECHECK_INTERVAL", "200ms",
                "WAYMARK_DOMAINS_RELEASE_DELAY", "0s"));
    }

    @AfterAll
    static void stop() {
        dns.close();
        waymark.close();
    }

    private static String claim(User user, String name) {
        JsonPath claim = waymark.as(user)
                .body(Map.of("name", name))
                .post("/api/v1/domains")
                .then()
                .statusCode(201)
                .body("status", equalTo("pending"))
                .extract()
                .jsonPath();
        return "--txt-record=" + claim.getString("challenge.name") + "," + claim.getString("challenge.value");
    }

    private static void awaitDomain(User user, String name, Consumer<ValidatableResponse> check) {
        await().atMost(Duration.ofSeconds(40))
                .untilAsserted(() -> check.accept(
                        waymark.as(user).get("/api/v1/domains/" + name).then()));
    }

    private static void awaitStatus(User user, String name, String status) {
        awaitDomain(user, name, domain -> domain.body("status", equalTo(status)));
    }

    private static ValidatableResponse shorten(User user, String domain, String code) {
        return waymark.as(user)
                .body(Map.of("url", "https://example.org/" + code, "domain", domain, "code", code))
                .post("/api/v1/links")
                .then();
    }

    @Test
    @Tag("split")
    void aProvedDomainGetsACertificateAndKeepsItUntilDnsHasLeft(@TempDir Path folder) throws IOException {
        User owner = User.fresh();
        String proof = claim(owner, "go.shop.example");
        claim(owner, "unproved.example");
        String here = "--cname=go.shop.example,edge.waymark.example";
        dns.serve(OUR_ADDRESS, here, "--host-record=unproved.example,127.0.0.1", proof);
        awaitStatus(owner, "go.shop.example", "verified");
        shorten(owner, "go.shop.example", "menu").statusCode(201);
        ServiceProcess create = waymark.service(Service.CREATE);

        try (TlsEdge edge = new TlsEdge(folder, dns)) {
            edge.start(create, waymark.service(Service.REDIRECT));
            assertThat(edge.visit("go.shop.example", "/menu")).isEqualTo("302 https://example.org/menu");
            assertThat(edge.visit("unproved.example", "/menu")).isEqualTo("000");
            assertThat(edge.certified()).containsExactly("go.shop.example");

            try (Outage down = Outage.freeze(create)) {
                edge.restartCaddy();
                assertThat(edge.visit("go.shop.example", "/menu")).isEqualTo("302 https://example.org/menu");
                assertThat(edge.ask("go.shop.example")).isEqualTo(200);
                assertThat(edge.ask("unproved.example")).isEqualTo(503);
            }

            waymark.as(owner).delete("/api/v1/domains/go.shop.example").then().statusCode(202);
            awaitDomain(
                    owner, "go.shop.example", domain -> domain.body("finding", containsString("still points here")));
            shorten(owner, "go.shop.example", "late").statusCode(422);
            dns.stop();
            awaitDomain(owner, "go.shop.example", domain -> domain.body("finding", containsString("DNS failed")));
            assertThat(edge.ask("go.shop.example")).isEqualTo(200);
            assertThat(edge.visit("go.shop.example", "/menu")).isEqualTo("302 https://example.org/menu");

            dns.serve(OUR_ADDRESS, "--host-record=go.shop.example,127.0.0.9");
            awaitDomain(owner, "go.shop.example", domain -> domain.statusCode(404));
            await().until(() -> edge.ask("go.shop.example") == 404);
        }
    }

    @Test
    void aLapseBreaksNoLinkAndALaterOwnerInheritsOnlyTheTakenCodes() {
        User first = User.fresh();
        User later = User.fresh();
        String firstProof = claim(first, "sold.example");
        String laterProof = claim(later, "sold.example");
        dns.serve(firstProof);
        awaitStatus(first, "sold.example", "verified");
        awaitDomain(
                later,
                "sold.example",
                domain -> domain.body(
                        "finding",
                        allOf(
                                containsString("Expected a TXT record at _waymark-challenge.sold.example"),
                                containsString(firstProof.split(",")[1]))));
        shorten(first, "sold.example", "old").statusCode(201);
        waymark.as(first)
                .body(Map.of("homeUrl", "https://example.org/first"))
                .patch("/api/v1/domains/sold.example")
                .then()
                .statusCode(200);

        dns.serve();
        awaitStatus(first, "sold.example", "lapsed");
        await().until(() -> waymark.service(Service.CREATE).metric("waymark_domains", "status=lapsed") > 0);
        waymark.visitor().header("Host", "sold.example").get("/old").then().statusCode(302);

        dns.serve(laterProof);
        awaitDomain(
                later, "sold.example", domain -> domain.body("status", equalTo("verified"), "homeUrl", nullValue()));
        waymark.as(first).get("/api/v1/domains/sold.example").then().statusCode(404);
        shorten(later, "sold.example", "old").statusCode(409);
        waymark.as(later).get("/api/v1/links/sold.example/old").then().statusCode(404);
        waymark.as(later).get("/api/v1/links").then().body("links", empty());
    }

    @Test
    void keepingADomainThatWasGivenUpTakesItsProof() {
        User owner = User.fresh();
        String proof = claim(owner, "kept.example");
        String here = "--host-record=kept.example,127.0.0.1";
        dns.serve(OUR_ADDRESS, here, proof);
        awaitStatus(owner, "kept.example", "verified");
        assertThat(giveUpAndKeep(owner, "kept.example")).isEqualTo("verified");

        dns.serve(OUR_ADDRESS, here);
        assertThat(giveUpAndKeep(owner, "kept.example")).isEqualTo("lapsed");
        dns.stop();
        assertThat(giveUpAndKeep(owner, "kept.example")).isEqualTo("lapsed");
    }

    private static String giveUpAndKeep(User owner, String name) {
        waymark.as(owner).delete("/api/v1/domains/" + name).then().statusCode(202);
        return waymark.as(owner).post("/api/v1/domains/" + name + "/keep").path("status");
    }

    @Test
    void behindAnotherServerOnlyAnOperatorCanRelease() {
        dns.serve(OUR_ADDRESS, "--host-record=cdn.example,127.0.0.9");
        User operator = User.freshIn("cdn-customer", "waymark-operator");
        waymark.as(operator)
                .header("Waymark-Workspace", "cdn-customer")
                .body(Map.of("name", "cdn.example"))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        User owner = User.freshIn("cdn-customer");

        waymark.as(owner)
                .header("Waymark-Workspace", "cdn-customer")
                .delete("/api/v1/domains/cdn.example")
                .then()
                .statusCode(202)
                .body("finding", containsString("An operator must confirm"));
        waymark.as(owner)
                .header("Waymark-Workspace", "cdn-customer")
                .post("/api/v1/domains/cdn.example/release")
                .then()
                .statusCode(403);
        waymark.as(User.ADMIN)
                .post("/api/v1/domains/cdn.example/release")
                .then()
                .statusCode(204);
        waymark.as(User.ADMIN).get("/api/v1/domains/cdn.example").then().statusCode(404);
    }

    @Test
    void aNameOnTheConsolesRegistrableDomainIsRefused() {
        waymark.as(User.ADMIN)
                .body(Map.of("name", "go.operator.example"))
                .post("/api/v1/domains")
                .then()
                .statusCode(422)
                .body("detail", containsString("console"));
    }
}
