package io.waymark.system.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;

/** A link is the same in the API, an export, an archive and a moderator's view. */
class ExportedStateIT {
    private final Waymark waymark = Waymark.shared();
    private final User owner = User.fresh();

    @Test
    void aRetiredLinkThatIsNotYetWipedIsExpiredEverywhere() {
        String code = waymark.shorten(owner, "https://example.com/");
        waymark.sql(Database.MAPPING)
                .update("UPDATE link SET retires_at = now() - interval '1 hour' WHERE code = ?", code);

        assertThat(Map.of(
                        "API", link(code).getString("status"),
                        "export", new JsonPath(export("jsonl")).getString("status"),
                        "moderation",
                                waymark.as(User.ADMIN)
                                        .get("/api/v1/abuse/links/localhost/" + code)
                                        .<String>path("link.status")))
                .isEqualTo(Map.of("API", "expired", "export", "expired", "moderation", "expired"));
    }

    @Test
    void aFormulaBehindANoBreakSpaceIsGuardedAndImportsAsItWas() {
        String title = "\u00a0=1";
        String code = waymark.shorten(owner, "https://example.com/", Map.of("title", title));
        String csv = export("csv");
        assertThat(csv).contains("'" + title);

        String copy = "copy-" + Secrets.randomHex(6);
        waymark.as(owner)
                .contentType("text/csv")
                .body(csv.replace(code, copy).getBytes(UTF_8))
                .post("/api/v1/imports")
                .then()
                .statusCode(200);

        assertThat(link(copy).getString("title")).isEqualTo(title);
    }

    @Test
    void anExportAnArchiveAndARestoreKeepEveryBlock() throws IOException {
        String code = waymark.shorten(owner, "https://example.com/");
        waymark.as(owner)
                .post("/api/v1/links/localhost/" + code + "/disable")
                .then()
                .statusCode(200);
        decide(code, "disable");
        String copy = "copy-" + Secrets.randomHex(6);

        waymark.as(User.ADMIN)
                .body("{\"links\": [" + archivedRow(code).replace(code, copy) + "]}")
                .post("/api/v1/restores/links")
                .then()
                .statusCode(200);

        assertThat(decide(copy, "restore").getString("disabledBy")).isEqualTo("owner");
        assertThat(export("jsonl")
                        .lines()
                        .filter(line -> line.contains(code))
                        .map(line -> new JsonPath(line).<String>getList("blocks.kind")))
                .containsExactly(List.of("link", "owner"));
    }

    private String archivedRow(String code) throws IOException {
        byte[] archive = waymark.as(User.ADMIN)
                .get("/api/v1/archives/current?format=table")
                .asByteArray();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            ZipEntry entry = zip.getNextEntry();
            while (!entry.getName().endsWith("links.jsonl.gz")) {
                entry = zip.getNextEntry();
            }
            return new String(new GZIPInputStream(zip).readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.contains(code))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private JsonPath decide(String code, String decision) {
        return waymark.as(User.ADMIN)
                .body(Map.of("reason", "Phishing"))
                .post("/api/v1/abuse/links/localhost/" + code + "/" + decision)
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    private JsonPath link(String code) {
        return waymark.as(owner).get("/api/v1/links/localhost/" + code).jsonPath();
    }

    private String export(String format) {
        return new String(
                waymark.as(owner).get("/api/v1/exports/links?format=" + format).asByteArray(), UTF_8);
    }
}
