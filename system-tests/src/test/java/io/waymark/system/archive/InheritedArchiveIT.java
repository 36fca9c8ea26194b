package io.waymark.system.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.core.link.ArchivedLink;
import io.waymark.stack.process.Ports;
import io.waymark.system.tools.Nginx;
import io.waymark.system.tools.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What someone with an archive and no Waymark can do. */
@Tag("tools")
class InheritedArchiveIT {
    @TempDir
    Path folder;

    private final int port = Ports.free();

    @ParameterizedTest
    @ValueSource(strings = {"nginx", "caddy"})
    void aLinkIsTakenDownAndTheServerChecked(String format) throws IOException {
        Path archive = write(format, link("bad", null), link("good", null));
        try (Tool server = serve(format, archive)) {
            assertThat(verify(archive).succeeded()).contains("Asked for 2 links. Wrong answers: 0.");

            Cli.offline("archive", "rewrite", archive, "--link", "localhost/bad")
                    .succeeded();
            assertThat(verify(archive))
                    .extracting(Cli::exit, cli -> cli.out().contains("localhost/bad: Location"))
                    .containsExactly(1, true);

            server.stop();
            server.start();
            assertThat(Visitor.get(port, "/bad").status()).isEqualTo(403);
            verify(archive).succeeded();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nginx", "caddy"})
    void theServersOwnLogGivesLastClicks(String format) throws IOException {
        Path archive = write(format, link("idle", null), link("used", null));
        try (Tool server = serve(format, archive)) {
            verify(archive).succeeded();
            Visitor.get(server.port(), "/USED");

            Path log = archive.resolve("logs/access.log");
            await().until(() -> Files.exists(log) && Files.readString(log).contains("/USED"));
            Cli.offline("archive", "last-clicks", archive, log).succeeded();
            assertThat(archive.resolve("last-clicks.csv"))
                    .content()
                    .contains("localhost,used,")
                    .doesNotContain("idle");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nginx", "caddy"})
    void aLinkExpiresWithNoRewrite(String format) throws IOException {
        // The archive is written as of long ago, when all of these had yet to expire.
        Instant now = Instant.now();
        List<Long> seconds = List.of(-80_000L, -1_000L, -1L, 600L, 10_000L, 900_000_000L);
        Path archive = write(
                format,
                seconds.stream()
                        .map(offset -> link("in" + offset, now.plusSeconds(offset)))
                        .toArray(ArchivedLink[]::new));
        try (Tool server = serve(format, archive)) {
            for (long offset : seconds) {
                assertThat(Visitor.get(server.port(), "/in" + offset).status())
                        .as("%d s", offset)
                        .isEqualTo(offset < 0 ? 410 : 302);
            }
        }
    }

    private Cli verify(Path archive) {
        return Cli.offline("archive", "verify", archive, "--against", "http://127.0.0.1:" + port);
    }

    private Tool serve(String format, Path archive) {
        return format.equals("nginx")
                ? Nginx.serving(archive, port, folder.resolve("server"))
                : Tool.caddy(archive.resolve("caddy.json"), port, folder.resolve("server"))
                        .started();
    }

    private Path write(String format, ArchivedLink... rows) throws IOException {
        Path archive = folder.resolve("archive");
        Path log = Files.createDirectories(archive.resolve("logs")).resolve("access.log");
        TargetOptions options = new TargetOptions(
                Format.parse(format),
                "127.0.0.1:" + port,
                null,
                log.toString(),
                "/etc/letsencrypt",
                null,
                null,
                false,
                false);
        return SmallArchive.write(archive, options, rows).folder();
    }

    private static ArchivedLink link(String code, Instant expiresAt) {
        return SmallArchive.link("localhost", code, "https://example.org/" + code, expiresAt);
    }
}
