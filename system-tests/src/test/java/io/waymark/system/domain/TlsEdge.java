package io.waymark.system.domain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.MoreFiles;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.system.tools.Pebble;
import io.waymark.system.tools.Tls;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Caddy with the shipped configuration for custom domains, and Pebble as the only authority that it knows. */
final class TlsEdge implements AutoCloseable {
    private final Path caddyfile;
    private final int httpPort = Ports.free();
    private final int askPort = Ports.free();
    private final Tool caddy;
    private final Pebble pebble;

    TlsEdge(Path folder, Part dns) throws IOException {
        caddyfile = folder.resolve("Caddyfile");
        caddy = Tool.caddy(caddyfile, Ports.free(), folder);
        pebble = new Pebble(folder, dns, httpPort, caddy.port());
    }

    void start(Part create, Part redirect) throws IOException {
        Files.writeString(caddyfile, """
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
                        pebble.directoryUrl(),
                        pebble.ownCertificate(),
                        askPort,
                        Waymark.checkout().resolve("deploy/caddy/custom-domains.caddy")));
        caddy.with("WAYMARK_ASK_PORT", askPort)
                .with("WAYMARK_CREATE_UPSTREAM", create.address())
                .with("WAYMARK_REDIRECT_UPSTREAM", redirect.address());
        requireOnlyPebble();
        caddy.start();
    }

    /** What a client gets if it trusts Pebble's root alone. */
    String visit(String host, String path) throws IOException {
        return Tls.visit(pebble.root(), host, caddy.port(), path);
    }

    /** What Caddy is told when it asks whether a name may have a certificate. */
    int ask(String host) {
        return Waymark.request("http://" + Part.HOST + ":" + askPort)
                .get("/ask?domain=" + host)
                .statusCode();
    }

    List<String> certified() throws IOException {
        try (Stream<Path> files = Files.walk(caddy.dataFolder())) {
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

    /** A policy with no issuer of its own would fall back on the public authorities. */
    private void requireOnlyPebble() throws IOException {
        Process adapt = caddy.command(List.of("adapt", "--config", caddyfile.toString()))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode policies = new ObjectMapper().readTree(adapt.getInputStream()).at("/apps/tls/automation/policies");
        assertThat(policies).isNotEmpty().allSatisfy(policy -> {
            assertThat(policy.path("issuers")).hasSize(1);
            assertThat(policy.at("/issuers/0/ca").asText()).isEqualTo(pebble.directoryUrl());
        });
    }
}
