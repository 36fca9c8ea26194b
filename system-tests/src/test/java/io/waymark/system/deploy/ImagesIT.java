package io.waymark.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import com.google.common.collect.Maps;
import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.system.postgres.ManagedServer;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs each image's own entry point, as its user and with its environment, on a read-only root. */
@Tag("tools")
@Tag("split")
class ImagesIT {
    /** For a machine that starts six of them at once. */
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -Xmx384m";

    private final List<Tool> containers = new CopyOnWriteArrayList<>();

    @AfterEach
    void removeContainers() {
        containers.forEach(Tool::close);
    }

    @Test
    void theServicesMakeFollowCountAndExportALink() throws IOException {
        try (Waymark waymark = Waymark.with(Map.of())) {
            Map<Service, ServiceProcess> places =
                    Maps.toMap(List.of(Service.values()), waymark.installation()::service);
            for (Service service : Service.values()) {
                Map<String, String> settings = new HashMap<>(places.get(service).environment());
                settings.remove("WAYMARK_DATA_DIR");
                settings.put("JAVA_TOOL_OPTIONS", QUICK_START);
                containers.add(new UnpackedImage(service.module())
                        .container(places.get(service).port(), settings));
            }
            // The create service migrates the mapping database.
            containers.forEach(Tool::start);
            String token = User.fresh().token();
            Function<Service, RequestSpecification> at =
                    service -> json(places.get(service).url()).auth().oauth2(token);

            String code = shorten(at.apply(Service.CREATE));
            Waymark.visitor(places.get(Service.REDIRECT)).get("/" + code).then().statusCode(302);

            awaitClick(() -> at.apply(Service.ANALYTICS), code);
            assertThat(at.apply(Service.EXPORT)
                            .get("/api/v1/exports/links?format=csv")
                            .asString())
                    .contains(code);
            at.apply(Service.ABUSE).get("/api/v1/abuse/queue").then().statusCode(403);
            at.apply(Service.CONSOLE).get("/assets/styles/frame.css").then().statusCode(200);
        }
    }

    @Test
    void theServerAsksForItsFirstPasswordAndCountsAClick() throws IOException {
        int port = Ports.freePair();
        try (ManagedServer postgres = new ManagedServer()) {
            Map<String, String> settings = new HashMap<>(postgres.settings());
            settings.putAll(Map.of("WAYMARK_PORT", Integer.toString(port), "WAYMARK_HTTP_HOST", Part.HOST));
            Tool server = new UnpackedImage("server").container(port, settings);
            containers.add(server);
            server.start();
            String api = "http://" + Part.HOST + ":" + (port + 1);
            await().until(() -> server.log().contains("Waymark is ready"));
            Matcher link =
                    Pattern.compile("(?s).*choose-password\\?secret=(\\S+).*").matcher(server.log());
            assertThat(link.matches()).isTrue();
            String token = json(api)
                    .body(Map.of("secret", link.group(1), "password", Secrets.randomHex(12)))
                    .post("/api/v1/password-links/use")
                    .then()
                    .statusCode(200)
                    .extract()
                    .path("token.accessToken");

            String code = shorten(json(api).auth().oauth2(token));
            Waymark.visitor(server).get("/" + code).then().statusCode(302);

            awaitClick(() -> json(api).auth().oauth2(token), code);
        }
    }

    private static RequestSpecification json(String url) {
        return Waymark.request(url).contentType(ContentType.JSON);
    }

    private static String shorten(RequestSpecification api) {
        return api.body(Map.of("url", "https://example.org/"))
                .post("/api/v1/links")
                .then()
                .statusCode(201)
                .extract()
                .path("code");
    }

    private static void awaitClick(Supplier<RequestSpecification> api, String code) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> api.get()
                        .get("/api/v1/stats/links/localhost/" + code)
                        .then()
                        .body("clicks", equalTo(1)));
    }
}
