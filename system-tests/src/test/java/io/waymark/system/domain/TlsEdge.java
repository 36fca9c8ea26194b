package io.waymark.system.domain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.MoreFiles;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Caddy with the shipped configuration for custom domains, and Pebble as the only authority that it knows. */
final class TlsEdge implements AutoCloseable {
    private final Path folder;
    private final int httpPort = Ports.free();
    private final int askPort = Ports.free();
    private final int managementPort = Ports.free();
    private final Tool pebble = new Tool("pebble", Ports.free());
    private final Tool caddy = new Tool("caddy", Ports.free());

    TlsEdge(Path folder) {
        this.folder = folder;
    }

    void start(Part dns, Part create, Part redirect) throws IOException {
        startPebble(dns);
        String directory = "https://" + pebble.address() + "/dir";
        Path file = Files.writeString(folder.resolve("Caddyfile"), """
                {
                    admin off
                    default_bind 127.0.0.1
                    http_port %d
                    https_port %d
                    ocsp_stapling off
                    cert_issuer acme {
                        dir %s
                        trusted_roots %s
                    }
                    on_demand_tls {
                        ask http://127.0.0.1:%d/ask
                    }
                }
                import %s
                """.formatted(
                        httpPort,
                        caddy.port(),
                        directory,
                        file("pebble.crt"),
                        askPort,
                        Waymark.checkout().resolve("deploy/caddy/custom-domains.caddy")));
        caddy.withVariables(Map.of(
                "XDG_DATA_HOME", file("data"),
                "XDG_CONFIG_HOME", file("config"),
                "WAYMARK_ASK_PORT", String.valueOf(askPort),
                "WAYMARK_CREATE_UPSTREAM", create.address(),
                "WAYMARK_REDIRECT_UPSTREAM", redirect.address()));
        requireOnlyIssuer(file, directory);
        caddy.withArguments(List.of("run", "--config", file.toString())).start();
    }

    /** The status and {@code Location} that a client gets if it trusts Pebble's root alone. A refused handshake is {@code 000}. */
    String visit(String host, String path) throws IOException {
        String authority = host + ":" + caddy.port();
        Process curl = new ProcessBuilder(
                        Programs.require("curl"),
                        "--silent",
                        "--noproxy",
                        "*",
                        "--max-time",
                        "40",
                        "--cacert",
                        file("root.crt"),
                        "--resolve",
                        authority + ":" + Part.HOST,
                        "--output",
                        file("body"),
                        "--write-out",
                        "%{http_code} %{redirect_url}",
                        "https://" + authority + path)
                .start();
        return new String(curl.getInputStream().readAllBytes(), UTF_8).strip();
    }

    /** What Caddy is told when it asks whether a name may have a certificate. */
    int ask(String host) {
        return Waymark.request("http://" + Part.HOST + ":" + askPort)
                .get("/ask?domain=" + host)
                .statusCode();
    }

    List<String> certified() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("data"))) {
            return files.filter(file -> file.toString().endsWith(".crt"))
                    .map(MoreFiles::getNameWithoutExtension)
                    .toList();
        }
    }

    void restartCaddy() {
        caddy.restart();
    }

    @Override
    public void close() {
        caddy.close();
        pebble.close();
    }

    private void startPebble(Part dns) throws IOException {
        Programs.run(
                Programs.require("openssl"),
                "req",
                "-x509",
                "-newkey",
                "ec",
                "-pkeyopt",
                "ec_paramgen_curve:P-256",
                "-nodes",
                "-days",
                "2",
                "-subj",
                "/CN=pebble",
                "-addext",
                "subjectAltName=IP:" + Part.HOST,
                "-keyout",
                file("pebble.key"),
                "-out",
                file("pebble.crt"));
        new ObjectMapper()
                .writeValue(
                        folder.resolve("pebble.json").toFile(),
                        Map.of(
                                "pebble",
                                Map.of(
                                        "listenAddress", pebble.address(),
                                        "managementListenAddress", Part.HOST + ":" + managementPort,
                                        "certificate", file("pebble.crt"),
                                        "privateKey", file("pebble.key"),
                                        "httpPort", httpPort,
                                        "tlsPort", caddy.port())));
        pebble.withVariables(Map.of("PEBBLE_VA_NOSLEEP", "1", "PEBBLE_WFE_NONCEREJECT", "0"))
                .withArguments(List.of("-config", file("pebble.json"), "-dnsserver", dns.address()))
                .start();
        await().until(() -> Ports.isListening(managementPort));
        Programs.run(
                Programs.require("curl"),
                "--silent",
                "--fail",
                "--noproxy",
                "*",
                "--cacert",
                file("pebble.crt"),
                "--output",
                file("root.crt"),
                "https://" + Part.HOST + ":" + managementPort + "/roots/0");
    }

    /** A policy with no issuer of its own would fall back on the public authorities. */
    private void requireOnlyIssuer(Path caddyfile, String directory) throws IOException {
        Process adapt = caddy.withArguments(List.of("adapt", "--config", caddyfile.toString()))
                .command()
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode policies = new ObjectMapper().readTree(adapt.getInputStream()).at("/apps/tls/automation/policies");
        assertThat(policies).isNotEmpty().allSatisfy(policy -> {
            assertThat(policy.path("issuers")).hasSize(1);
            assertThat(policy.at("/issuers/0/ca").asText()).isEqualTo(directory);
        });
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
