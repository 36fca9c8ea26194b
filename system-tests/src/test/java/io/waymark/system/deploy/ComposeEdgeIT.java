package io.waymark.system.deploy;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import io.waymark.core.url.DomainName;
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
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the Compose installation meets the outside: its host names, visitors' addresses and the operator's files. */
@Tag("tools")
@Tag("split")
class ComposeEdgeIT {
    private static final String VISITOR = "2001:db8:1::9";

    @TempDir
    Path folder;

    private Path compose;

    @BeforeEach
    void copyTheShippedFiles() {
        compose = ComposeFiles.copyTo(folder);
        Stream.of(".env", "settings.env").forEach(own -> Folder.delete(compose.resolve(own)));
    }

    @Test
    void theNetworkHasIpv6AndTheServicesTrustCaddyOverEither() throws IOException {
        init("go.example", "links.example.org");
        JsonNode config = config();
        List<String> subnets = config.at("/networks/default").findValuesAsText("subnet");

        assertThat(config.at("/networks/default/enable_ipv6").asBoolean()).isTrue();
        assertThat(subnets).hasSize(2).anyMatch(subnet -> subnet.startsWith("fd"));
        assertThat(services(config))
                .allSatisfy(service -> assertThat(trustedProxies(service)).isEqualTo(String.join(",", subnets)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"settings.env", ".env"})
    void theOperatorsProxiesAreTrustedBesideCaddy(String file) throws IOException {
        init("go.example", "links.example.org");
        Files.writeString(compose.resolve(file), "WAYMARK_TRUSTED_PROXIES=198.51.100.0/24,2001:db8::/32\n", APPEND);

        assertThat(services(config()))
                .allSatisfy(service -> assertThat(trustedProxies(service))
                        .startsWith("172.30.88.0/24,")
                        .endsWith(",198.51.100.0/24,2001:db8::/32"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"198.51.100.0/24,127.0.0.1 | true", "198.51.100.0/24 | false", "'' | false"})
    void caddyPassesOnAVisitorsAddressOnlyFromATrustedProxy(String proxies, boolean trusted) throws IOException {
        init("go.example", "links.example.org");
        Files.writeString(compose.resolve("settings.env"), "WAYMARK_TRUSTED_PROXIES=" + proxies + "\n", APPEND);
        HttpServer origin = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);
        origin.createContext("/", exchange -> {
            exchange.getResponseHeaders()
                    .add("Source", exchange.getRequestHeaders().getFirst("X-Forwarded-For"));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        origin.start();
        try (Tool caddy =
                caddyAsComposeStartsIt(Part.HOST + ":" + origin.getAddress().getPort())) {
            assertThat(List.of("/short", "/api/v1/links", "/api/v1/abuse/reports", "/links"))
                    .allSatisfy(path -> assertThat(Waymark.request("http://" + caddy.address())
                                    .header("X-Forwarded-For", VISITOR)
                                    .get(path)
                                    .header("Source"))
                            .isEqualTo(trusted ? VISITOR + ", " + Part.HOST : Part.HOST));
        } finally {
            origin.stop(0);
        }
    }

    @Test
    void everyServiceSeesTheOperatorsFiles() throws IOException {
        init("go.example", "links.example.org");

        assertThat(services(config()))
                .allSatisfy(service -> assertThat(service.get("volumes")).anySatisfy(volume -> {
                    assertThat(volume.path("target").asText()).isEqualTo("/files");
                    assertThat(volume.path("read_only").asBoolean()).isTrue();
                    assertThat(Path.of(volume.path("source").asText())).isDirectory();
                }));
    }

    @ParameterizedTest
    @CsvSource({
        "go.example.com, links.example.com",
        "example.com, links.example.com.",
        "go.example, go.example",
        "go.example.co.uk, links.example.co.uk",
        "go.corp.internal, links.corp.internal",
        "go.example.com, links.example.org",
        "short.co.uk, links.co.uk",
        "go.example, links.example",
        "10.0.0.1, 11.0.0.1"
    })
    void initJudgesTwoHostsAsStartUpDoes(String shortHost, String consoleHost) {
        if (DomainName.registrable(shortHost).equals(DomainName.registrable(consoleHost))) {
            assertThatThrownBy(() -> init(shortHost, consoleHost)).hasMessageContaining("the console");
            assertThat(compose.resolve(".env")).doesNotExist();
        } else {
            init(shortHost, consoleHost);
            assertThat(compose.resolve(".env")).content().contains("SHORT_HOST=" + shortHost);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"go..example", ".go.example", "-go.example", "go-.example", "go.123", "300.1.1.1"})
    void initRefusesAMalformedHost(String host) {
        assertThatThrownBy(() -> init(host, "links.example.org")).hasMessageContaining("is not a host name");
    }

    @Test
    void anInternalInstallationMayShareADomain() {
        init("--allow-shared-domain", "go.example.com", "links.example.com");

        assertThat(compose.resolve(".env")).content().contains("CONSOLE_HOST=links.example.com");
    }

    /** With the container's command and environment, but on plain HTTP, and with one origin for every route. */
    private Tool caddyAsComposeStartsIt(String origin) throws IOException {
        int port = Ports.free();
        Path file =
                Files.writeString(folder.resolve("Caddyfile"), """
                {
                    admin off
                    auto_https off
                }
                import caddy/waymark.caddy
                :%d {
                    bind 127.0.0.1
                    handle /short {
                        import short-links %s
                    }
                    import console-and-api %s 192.0.2.1
                }
                """.formatted(port, origin, (origin + " ").repeat(5)));
        JsonNode container = config().at("/services/caddy");
        List<String> command = container
                .get("command")
                .valueStream()
                .map(word ->
                        word.asText().replace("$$", "$").replace("/etc/waymark/compose/Caddyfile", file.toString()))
                .toList();
        Tool caddy = new Tool(command.get(0), port, folder)
                .withArguments(command.stream().skip(1).toArray());
        container
                .get("environment")
                .properties()
                .forEach(variable ->
                        caddy.with(variable.getKey(), variable.getValue().asText()));
        return caddy.started();
    }

    private static List<JsonNode> services(JsonNode config) {
        List<JsonNode> services = config.get("services")
                .valueStream()
                .filter(service -> service.has("read_only"))
                .toList();
        assertThat(services).hasSameSizeAs(Service.values());
        return services;
    }

    private static String trustedProxies(JsonNode service) {
        return service.at("/environment/WAYMARK_TRUSTED_PROXIES").asText();
    }

    private void init(String... arguments) {
        ProcessBuilder init = new ProcessBuilder(compose.resolve("init").toString());
        init.command().addAll(List.of(arguments));
        Programs.run(init);
    }

    private JsonNode config() throws IOException {
        return new ObjectMapper()
                .readTree(Programs.run(new ProcessBuilder(Programs.require("docker-compose"), "config", "--format=json")
                        .directory(compose.toFile())));
    }
}
