package io.waymark.system.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;

/** An operator with an empty workspace and a domain of their own, to import into. */
final class Importer {
    final Waymark waymark = Waymark.shared();
    final String group = "g" + Secrets.randomHex(5);
    final String domain = group + ".example";

    final User user = User.freshIn(group, "waymark-operator");

    Importer() {
        api().body(Map.of("name", domain)).post("/api/v1/domains").then().statusCode(201);
    }

    RequestSpecification api() {
        return waymark.as(user).header("Waymark-Workspace", group);
    }

    /** {@code DOMAIN} in the file stands for this importer's domain. */
    ValidatableResponse csv(String query, String file) {
        return send("text/csv", query, file.replace("DOMAIN", domain).getBytes(UTF_8));
    }

    ValidatableResponse send(String type, String query, byte[] file) {
        return api().contentType(type)
                .body(file)
                .post("/api/v1/imports" + (query.isEmpty() ? "" : "?") + query.replace("DOMAIN", domain))
                .then();
    }

    String key(String... scopes) {
        return api().body(Map.of("name", "client", "scopes", List.of(scopes)))
                .post("/api/v1/keys")
                .then()
                .statusCode(201)
                .extract()
                .path("key");
    }

    ValidatableResponse link(String code) {
        return api().get("/api/v1/links/{domain}/{code}", domain, code).then();
    }

    ValidatableResponse visit(String path) {
        return waymark.visitor().header("Host", domain).get(path).then();
    }
}
