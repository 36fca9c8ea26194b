package io.waymark.system.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.hasSize;

import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
@Tag("data")
@Tag("sdk")
class ShlinkSdkIT {
    @Test
    void everyOperationOfShlinksOwnSdkWorksAndEveryAnswerFitsItsDescription() {
        Waymark waymark = Waymark.shared();
        User owner = User.fresh("waymark-operator");
        String domain = "s" + Secrets.randomHex(5) + ".example";
        waymark.as(owner)
                .body(Map.of("name", domain))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        String key = waymark.as(owner)
                .body(Map.of("name", "SDK", "scopes", List.of("read", "create", "manage")))
                .post("/api/v1/keys")
                .path("key");
        waymark.shorten(
                owner, "https://example.com/seen", Map.of("domain", domain, "code", "seen", "tags", List.of("old")));
        for (int i = 0; i < 2; i++) {
            waymark.visitor().header("Host", domain).get("/seen").then().statusCode(302);
        }
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() ->
                        waymark.as(owner).get("/api/v1/stats/clicks").then().body("clicks", hasSize(2)));

        ProcessBuilder node =
                new ProcessBuilder(Programs.require("node"), "src/test/resources/importing/shlink-sdk.cjs");
        node.environment()
                .putAll(Map.of(
                        "SERVER",
                        waymark.apiUrl(),
                        "KEY",
                        key,
                        "TOKEN",
                        owner.token(),
                        "DOMAIN",
                        domain,
                        "DESCRIPTION",
                        Waymark.checkout().resolve("../shared/data/shlink-api").toString()));

        assertThat(Programs.run(node)).contains("every operation passed");
    }
}
