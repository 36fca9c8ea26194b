package io.waymark.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("tools")
@Tag("split")
class ComposeIT {
    @TempDir
    Path folder;

    private Path compose;

    @BeforeEach
    void copyTheShippedFiles() {
        compose = ComposeFiles.copyTo(folder);
        Stream.of(".env", "settings.env").forEach(own -> Folder.delete(compose.resolve(own)));
    }

    @Test
    void composeAcceptsTheFileAndOnlyCaddyIsPublished() throws IOException {
        init();
        JsonNode services = new ObjectMapper().readTree(config()).get("services");

        assertThat(services.propertyStream()
                        .filter(service -> service.getValue().has("ports"))
                        .map(Map.Entry::getKey))
                .containsExactly("caddy");
        assertThat(services.at("/redirect/environment/WAYMARK_MAPPING_DB_PASSWORD")
                        .asText())
                .matches("[0-9a-f]{64}")
                .isEqualTo(services.at("/postgres/environment/REDIRECT_DB_PASSWORD")
                        .asText())
                .isNotEqualTo(services.at("/create/environment/WAYMARK_MAPPING_DB_PASSWORD")
                        .asText());
        assertThat(services.valueStream().filter(service -> service.has("read_only")))
                .hasSameSizeAs(Service.values())
                .allSatisfy(service -> assertThat(service.findValuesAsText("target"))
                        .as("somewhere to write, for %s", service.path("image"))
                        .contains("/data"));
        assertThat(services.findValuesAsText("source"))
                .filteredOn(source -> source.startsWith("/"))
                .isNotEmpty()
                .allSatisfy(mounted -> assertThat(Path.of(mounted)).exists());
    }

    @Test
    void thereAreNoDefaultSecretsAndNoneIsOverwritten() {
        assertThatThrownBy(this::config).hasMessageContaining("required variable");
        init();
        assertThatThrownBy(this::init).hasMessageContaining(".env exists");
    }

    /** Keycloak would ask for what is missing at the first login, and an address given then is not verified. */
    @Test
    void theFirstOperatorHasAWholeProfileAndSoMayMakeLinks() {
        Map<String, Object> admin = JsonPath.from(Waymark.checkout()
                        .resolve("deploy/compose/waymark-realm.json")
                        .toFile())
                .getMap("users[0]");

        assertThat(admin).containsKeys("firstName", "lastName", "email").containsEntry("emailVerified", true);
    }

    @Test
    void caddyAcceptsTheCaddyfile() {
        ProcessBuilder adapt = new ProcessBuilder(
                Programs.require("caddy"),
                "adapt",
                "--config",
                compose.resolve("Caddyfile").toString());
        adapt.environment()
                .putAll(Map.of(
                        "SHORT_HOST",
                        "go.example",
                        "CONSOLE_HOST",
                        "links.example.org",
                        "WAYMARK_CREATE_UPSTREAM",
                        "create:8080",
                        "WAYMARK_REDIRECT_UPSTREAM",
                        "redirect:8080"));

        assertThat(Programs.run(adapt)).contains("\"dial\":\"keycloak:8080\"", "\"on_demand\":true");
    }

    @Test
    void caddyRoutesEachPathAsTheLocalStackDoes() throws IOException {
        List<HttpServer> origins = new ArrayList<>();
        for (Service service :
                List.of(Service.CREATE, Service.ANALYTICS, Service.ABUSE, Service.EXPORT, Service.CONSOLE)) {
            HttpServer origin = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);
            origin.createContext("/", exchange -> {
                exchange.getResponseHeaders().add("Service", service.name());
                exchange.getResponseHeaders()
                        .add("Source", exchange.getRequestHeaders().getFirst("X-Forwarded-For"));
                exchange.sendResponseHeaders(204, -1);
                exchange.close();
            });
            origin.start();
            origins.add(origin);
        }
        String upstreams = origins.stream()
                .map(origin -> Part.HOST + ":" + origin.getAddress().getPort())
                .collect(Collectors.joining(" "));
        try (Tool caddy = caddy("import console-and-api " + upstreams + " 192.0.2.1")) {
            Function<String, String> answerer = path -> Waymark.request("http://" + caddy.address())
                    .urlEncodingEnabled(false)
                    .get(path)
                    .header("Service");

            assertThat(List.of(
                            "/",
                            "/links",
                            "/api/v1/links",
                            "/api/v1/stats/links/a/b",
                            "/api/v1/abuse/reports",
                            "/api/v1/exports/links",
                            "/api/v1/archives",
                            "/api/v1/sunset",
                            "/internal/v1/links/resolve"))
                    .allSatisfy(path -> assertThat(answerer.apply(path))
                            .isEqualTo(Service.serving(path).map(Service::name).orElse(null)));
            assertThat(answerer.apply("/api/%2e%2e/internal/v1/tls/ask")).isNull();
            Waymark.request("http://" + caddy.address())
                    .header("X-Forwarded-For", "203.0.113.9")
                    .get("/api/v1/links")
                    .then()
                    .header("Source", "127.0.0.1");
        } finally {
            origins.forEach(origin -> origin.stop(0));
        }
    }

    /** Serves plain HTTP with these directives and the shipped snippets. */
    private Tool caddy(String directives) throws IOException {
        int port = Ports.free();
        Path file = Files.writeString(folder.resolve("Caddyfile"), """
                {
                    admin off
                    auto_https off
                }
                import caddy/waymark.caddy
                :%d {
                    bind 127.0.0.1
                    %s
                }
                """.formatted(port, directives));
        return Tool.caddy(file, port, folder).started();
    }

    private void init() {
        Programs.run(compose.resolve("init").toString(), "go.example", "links.example.org");
    }

    private String config() {
        return Programs.run(new ProcessBuilder(Programs.require("docker-compose"), "config", "--format=json")
                .directory(compose.toFile()));
    }
}
