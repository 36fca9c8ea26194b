package io.waymark.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CrossOriginIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final String LISTED = "https://app.example";
    private static final String ALLOW_ORIGIN = "Access-Control-Allow-Origin";

    @Test
    void noOriginIsAllowedByDefault() {
        assertThat(preflight(WAYMARK.service(Service.CREATE), LISTED).header(ALLOW_ORIGIN))
                .isNull();
    }

    @Test
    @Tag("slow")
    @Tag("split")
    void aListedOriginMayCallAndReadRefusalsAndAnotherIsServedWithoutTheHeaders() {
        try (ServiceProcess create = WAYMARK.newReplica(Service.CREATE)
                .with("WAYMARK_API_CORS_ORIGINS", "https://App.example:443/,http://localhost:3000")) {
            create.start();

            Response preflight = preflight(create, LISTED);
            assertThat(preflight.statusCode()).isEqualTo(204);
            assertThat(preflight.header(ALLOW_ORIGIN)).isEqualTo(LISTED);
            assertThat(preflight.header("Access-Control-Allow-Methods")).contains("PATCH");
            assertThat(preflight.header("Access-Control-Allow-Headers")).contains("authorization", "waymark-workspace");

            Response refusal = list(create, LISTED, "wrong");
            assertThat(refusal.statusCode()).isEqualTo(401);
            assertThat(refusal.header(ALLOW_ORIGIN)).isEqualTo(LISTED);
            assertThat(refusal.header("Access-Control-Expose-Headers")).contains("ETag", "Retry-After");
            assertThat(refusal.header("Access-Control-Allow-Credentials")).isNull();

            Response unlisted = list(create, "https://app.example.org", User.USER1.token());
            assertThat(unlisted.statusCode()).isEqualTo(200);
            assertThat(unlisted.header(ALLOW_ORIGIN)).isNull();
            assertThat(unlisted.header("Vary")).isEqualToIgnoringCase("Origin");
            assertThat(preflight(create, "https://app.example.org").header(ALLOW_ORIGIN))
                    .isNull();
        }
    }

    private static Response preflight(ServiceProcess service, String origin) {
        return Waymark.request(service.url())
                .header("Origin", origin)
                .header("Access-Control-Request-Method", "PATCH")
                .header("Access-Control-Request-Headers", "authorization,waymark-workspace")
                .options("/api/v1/links/localhost/any");
    }

    private static Response list(ServiceProcess service, String origin, String token) {
        return Waymark.request(service.url())
                .header("Origin", origin)
                .header("Authorization", "Bearer " + token)
                .get("/api/v1/links");
    }
}
