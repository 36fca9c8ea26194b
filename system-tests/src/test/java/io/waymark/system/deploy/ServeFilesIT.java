package io.waymark.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.system.tools.Tls;
import io.waymark.system.tools.Tool;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in deploy/serve. */
@Tag("tools")
class ServeFilesIT {
    @TempDir
    Path folder;

    private Path serve;

    @BeforeEach
    void copyTheShippedFiles() {
        serve = ComposeFiles.copyTo(folder).resolveSibling("serve");
        Stream.of(".env", "settings.env").forEach(own -> Folder.delete(serve.resolve(own)));
    }

    @Test
    void composeHasNoDefaultSecretAndOnlyCaddyListensInPublic() throws IOException {
        assertThatThrownBy(this::services).hasMessageContaining("Run ./init first");
        init();
        assertThatThrownBy(this::init).hasMessageContaining(".env exists");
        Files.writeString(
                serve.resolve("settings.env"), "WAYMARK_TRUSTED_PROXIES=198.51.100.0/24\n", StandardOpenOption.APPEND);

        JsonNode services = services();
        JsonNode waymark = services.at("/waymark/environment");
        assertThat(services.findValuesAsText("host_ip")).containsExactly(Part.HOST);
        assertThat(waymark.path("WAYMARK_HTTP_HOST").asText()).isEqualTo(Part.HOST);
        assertThat(waymark.path("WAYMARK_TRUSTED_PROXIES").asText()).isEqualTo("127.0.0.1,198.51.100.0/24");
        assertThat(waymark.path("WAYMARK_DB_PASSWORD").asText())
                .matches("[0-9a-f]{64}")
                .isEqualTo(services.at("/postgres/environment/DB_PASSWORD").asText());
        assertThat(services.findValuesAsText("source"))
                .filteredOn(source -> source.startsWith("/"))
                .isNotEmpty()
                .allSatisfy(mounted -> assertThat(Path.of(mounted)).exists());
    }

    @Test
    void caddyRoutesBothHostsAndCertifiesOnlyADomainThatWaymarkApproves() throws IOException {
        HttpServer links = origin(exchange -> 410);
        HttpServer api = origin(exchange -> {
            if (!exchange.getRequestURI().getPath().startsWith("/internal/")) {
                return 204;
            }
            return "domain=ours.test".equals(exchange.getRequestURI().getQuery()) ? 200 : 403;
        });
        int port = Ports.free();
        // Its own authority, on loopback, so that it asks no public one.
        Path caddyfile = serve.resolve("Caddyfile");
        String shipped = Files.readString(caddyfile);
        assertThat(shipped).containsOnlyOnce("admin off");
        Files.writeString(caddyfile, shipped.replace("admin off", """
                admin off
                local_certs
                skip_install_trust
                default_bind 127.0.0.1
                http_port %d
                https_port %d""".formatted(Ports.free(), port)));
        try (Tool caddy = Tool.caddy(caddyfile, port, folder)
                .with("SHORT_HOST", "go.test")
                .with("CONSOLE_HOST", "console.test")
                .with("WAYMARK_ASK_PORT", Ports.free())
                .with("WAYMARK_REDIRECT_UPSTREAM", address(links))
                .with("WAYMARK_CREATE_UPSTREAM", address(api))
                .started()) {
            Path root = caddy.dataFolder().resolve("caddy/pki/authorities/local/root.crt");
            await().untilAsserted(() -> {
                assertThat(Tls.visit(root, "go.test", port, "/abc")).isEqualTo("410");
                assertThat(Tls.visit(root, "console.test", port, "/api/v1/links"))
                        .isEqualTo("204");
                assertThat(Tls.visit(root, "ours.test", port, "/abc")).isEqualTo("410");
            });
            assertThat(Tls.visit(root, "console.test", port, "/internal/v1/tls/ask"))
                    .isEqualTo("404");
            assertThat(Tls.visit(root, "strangers.test", port, "/abc")).isEqualTo("000");
        } finally {
            links.stop(0);
            api.stop(0);
        }
    }

    private static HttpServer origin(ToIntFunction<HttpExchange> status) throws IOException {
        HttpServer origin = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);
        origin.createContext("/", exchange -> {
            exchange.sendResponseHeaders(status.applyAsInt(exchange), -1);
            exchange.close();
        });
        origin.start();
        return origin;
    }

    private static String address(HttpServer origin) {
        return Part.HOST + ":" + origin.getAddress().getPort();
    }

    private void init() {
        Programs.run(serve.resolve("init").toString(), "go.example", "links.example.org");
    }

    private JsonNode services() throws IOException {
        return new ObjectMapper()
                .readTree(Programs.run(new ProcessBuilder(Programs.require("docker-compose"), "config", "--format=json")
                        .directory(serve.toFile())))
                .get("services");
    }
}
