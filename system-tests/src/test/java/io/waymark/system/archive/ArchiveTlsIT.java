package io.waymark.system.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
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
        int acme = Ports.free();
        int dns = Ports.free();
        int management = Ports.free();
        Path authority = selfSigned(folder.resolve("pebble"), "IP:127.0.0.1");
        Path config = Files.writeString(
                folder.resolve("pebble.json"),
                ArchiveJson.MAPPER.writeValueAsString(Map.of(
                        "pebble",
                        Map.of(
                                "listenAddress",
                                "127.0.0.1:" + acme,
                                "managementListenAddress",
                                "127.0.0.1:" + management,
                                "httpPort",
                                http,
                                "tlsPort",
                                https,
                                "certificate",
                                authority.toString(),
                                "privateKey",
                                authority.resolveSibling("privkey.pem").toString()))));
        String directory = "https://127.0.0.1:" + acme + "/dir";
        Path archive = write("caddy", "--acme-directory", directory);
        // A policy with no issuer of its own would fall back on the public authorities.
        assertThat(ArchiveJson.MAPPER
                        .readTree(archive.resolve("caddy.json").toFile())
                        .at("/apps/tls/automation/policies")
                        .toString())
                .startsWith("[{\"issuers\":[{\"module\":\"acme\",\"ca\":\"" + directory + "\"")
                .containsOnlyOnce("module");

        try (Tool resolver = new Tool(
                        "dnsmasq",
                        dns,
                        folder,
                        Map.of(),
                        "--keep-in-foreground",
                        "--conf-file=/dev/null",
                        "--pid-file=",
                        "--no-resolv",
                        "--no-hosts",
                        "--bind-interfaces",
                        "--listen-address=127.0.0.1",
                        "--port=" + dns,
                        "--local=/example/",
                        "--host-record=" + DOMAIN + ",127.0.0.1");
                Tool pebble = new Tool(
                        "pebble",
                        acme,
                        folder,
                        Map.of("PEBBLE_VA_NOSLEEP", "1", "PEBBLE_WFE_NONCEREJECT", "0"),
                        "-config",
                        config,
                        "-dnsserver",
                        resolver.address());
                Tool caddy = Tool.caddy(archive, http, folder, Map.of("SSL_CERT_FILE", authority.toString()))) {
            await().until(() -> pebble.isRunning() && Ports.isListening(management));
            Path root = Files.writeString(
                    folder.resolve("root.pem"), curl(authority, "https://127.0.0.1:" + management + "/roots/0"));

            await().atMost(Duration.ofMinutes(1))
                    .ignoreExceptions()
                    .untilAsserted(() -> assertThat(visit(root)).as(caddy.log()).isEqualTo("302 https://example.org/"));
            assertThat(Visitor.get(http, "/unknown").status())
                    .as("plain HTTP is answered, not sent to HTTPS")
                    .isEqualTo(404);
        }
    }

    @Test
    void nginxServesCertbotsChallengesAndCertificates() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path certificate = selfSigned(folder.resolve("live/" + DOMAIN), "DNS:" + DOMAIN);
        Files.writeString(
                Files.createDirectories(folder.resolve("webroot/.well-known/acme-challenge"))
                        .resolve("token"),
                "proof");

        try (Tool nginx = Tool.nginx(write("nginx", "--certbot-dir", folder), http, folder.resolve("server"))) {
            assertThat(visit(certificate)).isEqualTo("302 https://example.org/");
            assertThat(curl(certificate, "http://" + nginx.address() + "/.well-known/acme-challenge/token"))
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

    private String visit(Path trusted) {
        String authority = DOMAIN + ":" + https;
        return curl(
                trusted,
                "--resolve",
                authority + ":127.0.0.1",
                "--output",
                folder.resolve("body").toString(),
                "--write-out",
                "%{http_code} %{redirect_url}",
                "https://" + authority + "/docs");
    }

    private static String curl(Path trusted, String... arguments) {
        return Programs.run(new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Programs.require("curl"),
                                "--silent",
                                "--show-error",
                                "--noproxy",
                                "*",
                                "--max-time",
                                "10",
                                "--cacert",
                                trusted.toString()),
                        Stream.of(arguments))
                .toList()));
    }

    private static Path selfSigned(Path live, String name) throws IOException {
        Path certificate = Files.createDirectories(live).resolve("fullchain.pem");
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
                "/CN=test",
                "-addext",
                "subjectAltName=" + name,
                "-keyout",
                live.resolve("privkey.pem").toString(),
                "-out",
                certificate.toString());
        return certificate;
    }
}
