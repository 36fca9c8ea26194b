package io.waymark.system.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Ports;
import io.waymark.system.archive.Visitor.Ask;
import io.waymark.system.archive.Visitor.Seen;
import io.waymark.system.tools.Nginx;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One installation is asked, archived and removed. What is left must answer as it did. */
@Tag("tools")
@Tag("data")
class ServedArchiveIT {
    private static final Map<String, String> SETTINGS = Map.of(
            "WAYMARK_REDIRECT_STATUS",
            "307",
            "WAYMARK_POLICY_REPEAT_CLICK_WINDOW",
            "5s",
            "WAYMARK_POLICY_CLICK_STATS",
            "none",
            "WAYMARK_CODES_STRATEGY",
            "encrypted-counter",
            "WAYMARK_CODES_KEY",
            "ab".repeat(32));

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    private static Map<Ask, Seen> live;
    private static List<Map<String, Object>> rows;
    private static String madeAfterTheArchive;

    private final int port = Ports.free();

    @BeforeAll
    static void archiveAnInstallationAndRemoveIt() throws IOException {
        try (Waymark waymark = Waymark.with(SETTINGS)) {
            waymark.start(Service.CREATE);
            List<Ask> asks = new ArrayList<>(new AwkwardLinks(waymark.sql(Database.MAPPING)).asks());
            waymark.start(Service.REDIRECT, Service.EXPORT);
            for (List<String> urls : Lists.partition(
                    Files.readAllLines(Waymark.checkout().resolve("../shared/data/urls/real-urls.txt")), 10_000)) {
                List<String> codes = waymark.as(User.ADMIN)
                        .body(Map.of(
                                "links",
                                urls.stream().map(url -> Map.of("url", url)).toList()))
                        .post("/api/v1/links/batch")
                        .then()
                        .statusCode(200)
                        .extract()
                        .as(JsonNode.class)
                        .findValuesAsText("code");
                assertThat(codes).hasSameSizeAs(urls);
                codes.forEach(code -> asks.add(Ask.get("/" + code)));
            }
            await().until(() -> Visitor.get(waymark.service(Service.REDIRECT).port(), "/listed")
                            .status()
                    == 403);
            live = Visitor.answers(waymark.service(Service.REDIRECT).port(), asks);
            Cli.asOperator(waymark, "archive", "--format", "nginx", "--out", shared)
                    .succeeded();
            rows = rowsOf(waymark);
            madeAfterTheArchive = waymark.shorten(User.ADMIN, "https://example.org/later");
        }
        assertThat(live.values().stream().map(Seen::status))
                .contains(200, 204, 302, 307, 403, 404, 405, 410)
                .allMatch(status -> status < 429);
    }

    @Test
    void nginxAnswersAsTheLiveServiceDid() throws IOException {
        try (Tool nginx = Nginx.serving(convert(shared, "nginx"), port, folder.resolve("nginx"))) {
            assertAnswersAsLive(port);
            assertThat(nginx.log()).isEmpty();
        }
    }

    @Test
    void caddyAnswersAsTheLiveServiceDid() throws IOException {
        try (Tool caddy = Tool.caddy(convert(shared, "caddy").resolve("caddy.json"), port, folder.resolve("caddy"))
                .started()) {
            assertAnswersAsLive(caddy.port());
        }
    }

    @Test
    void aRestoreBringsBackEveryRowAndReissuesNoCode() throws IOException {
        try (Waymark waymark = Waymark.with(SETTINGS)) {
            assertThat(Cli.asOperator(waymark, "archive", "restore", shared).succeeded())
                    .contains("Restored %,d links".formatted(rows.size()));

            assertThat(rowsOf(waymark).equals(rows))
                    .as("every row is as it was")
                    .isTrue();
            assertAnswersAsLive(waymark.service(Service.REDIRECT).port());
            // The same key and a counter that starts again would spell the old codes once more.
            assertThat(waymark.shorten(User.ADMIN, "https://example.org/new"))
                    .hasSize(madeAfterTheArchive.length() + 1);
            waymark.as(User.ADMIN)
                    .body(Map.of("url", "https://example.org/", "code", "DELETED"))
                    .post("/api/v1/links")
                    .then()
                    .statusCode(409);
        }
    }

    /** The link on the blocklist comes back disabled, and which twin has the empty slot doesn't matter. */
    private static List<Map<String, Object>> rowsOf(Waymark waymark) {
        return waymark.sql(Database.MAPPING).rows("""
                SELECT (to_jsonb(link) - 'slot' - CASE WHEN code = 'listed' THEN ARRAY['status', 'disabled_by', 'disabled_reason', 'blocks'] ELSE '{}' END)::text
                FROM link ORDER BY domain, code""");
    }

    private Path convert(Path from, String format) {
        Path out = folder.resolve("archive");
        Cli.offline("archive", "--from", from, "--format", format, "--out", out, "--listen", "127.0.0.1:" + port)
                .succeeded();
        return out;
    }

    private static void assertAnswersAsLive(int port) {
        Map<Ask, Seen> answers = Visitor.answers(port, live.keySet());
        assertThat(live.keySet().stream()
                        .filter(ask -> !live.get(ask).equals(answers.get(ask)))
                        .limit(20)
                        .map(ask -> Stream.of(ask, live.get(ask), answers.get(ask))
                                .map(part -> Ascii.truncate(part.toString(), 300, "..."))
                                .toList()))
                .as("the request, the live answer and this one")
                .isEmpty();
    }
}
