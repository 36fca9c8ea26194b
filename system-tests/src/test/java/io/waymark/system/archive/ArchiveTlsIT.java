package io.waymark.system.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.stack.process.Ports;
import io.waymark.system.tools.Dnsmasq;
import io.waymark.system.tools.Nginx;
import io.waymark.system.tools.Pebble;
import io.waymark.system.tools.Tls;
import io.waymark.system.tools.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An archive gets its certificates with no Waymark. Pebble is the only authority, and all of it is on loopback. */
@Tag("tools")
class ArchiveTlsIT {
    private static final String DOMAIN = "go.example";

    @TempDir
    Path folder;

    private final int http = Ports.free();
    private final int https = Ports.free();

    @Test
    void caddyGetsItsCertificateByItself() throws IOException {
        try (Dnsmasq dns = new Dnsmasq("--host-record=" + DOMAIN + ",127.0.0.1");
                Pebble pebble = new Pebble(folder, dns, http, https);
                Tool caddy = Tool.caddy(folder.resolve("archive/caddy.json"), http, folder)) {
            Path archive = write("caddy", "--acme-directory", pebble.directoryUrl());
            // A policy with no issuer of its own would fall back on the public authorities.
            assertThat(ArchiveJson.MAPPER
                            .readTree(archive.resolve("caddy.json").toFile())
                            .at("/apps/tls/automation/policies")
                            .toString())
                    .startsWith("[{\"issuers\":[{\"module\":\"acme\",\"ca\":\"" + pebble.directoryUrl() + "\"")
                    .containsOnlyOnce("module");
            caddy.with("SSL_CERT_FILE", pebble.ownCertificate()).start();
            Path root = pebble.root();

            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(visit(root)).as(caddy.log()).isEqualTo("302 https://example.org/"));
            assertThat(Visitor.get(http, "/unknown").status())
                    .as("plain HTTP is answered, not sent to HTTPS")
                    .isEqualTo(404);
        }
    }

    @Test
    void nginxServesCertbotsChallengesAndCertificates() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path certificate = Tls.selfSigned(folder.resolve("live/" + DOMAIN), "DNS:" + DOMAIN);
        Files.writeString(
                Files.createDirectories(folder.resolve("webroot/.well-known/acme-challenge"))
                        .resolve("token"),
                "proof");

        try (Tool nginx = Nginx.serving(write("nginx", "--certbot-dir", folder), http, folder.resolve("server"))) {
            assertThat(visit(certificate)).isEqualTo("302 https://example.org/");
            assertThat(Tls.get(certificate, "http://" + nginx.address() + "/.well-known/acme-challenge/token"))
                    .isEqualTo("proof");
        }
    }

    private Path write(String format, String flag, Object value) throws IOException {
        Path table = SmallArchive.write(
                        folder.resolve("table"),
                        TargetOptions.standard(Format.TABLE, false, false),
                        SmallArchive.link(DOMAIN, "docs", "https://example.org/", null))
                .folder();
        Cli.offline(
                        "archive",
                        "--from",
                        table,
                        "--out",
                        folder.resolve("archive"),
                        "--format",
                        format,
                        "--listen",
                        "127.0.0.1:" + http,
                        "--tls-listen",
                        "127.0.0.1:" + https,
                        flag,
                        value)
                .succeeded();
        return folder.resolve("archive");
    }

    private String visit(Path trusted) throws IOException {
        return Tls.visit(trusted, DOMAIN, https, "/docs");
    }
}
