package io.waymark.system.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.folder.ArchiveZip;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.core.link.ArchivedLink;
import io.waymark.stack.installation.Database;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportIT {
    private static final String EXPORT = "/api/v1/exports/links";
    private static final Waymark WAYMARK = Waymark.shared();
    private static final ObjectMapper JSON = new ObjectMapper();

    private final User user = User.fresh();

    @Test
    void aWorkspaceGetsItsOwnLinksAndTombstonesAndNoOthers() throws IOException {
        String kept = WAYMARK.shorten(user, "https://example.org/kept");
        String deleted = WAYMARK.shorten(user, "https://example.org/deleted");
        String other = WAYMARK.shorten(User.ADMIN, "https://example.org/other");
        WAYMARK.as(user).delete("/api/v1/links/localhost/" + deleted).then().statusCode(204);

        assertThat(links(user, ""))
                .extracting(link -> link.get("code").asText() + " "
                        + link.get("status").asText() + " " + link.get("url").asText())
                .containsExactlyInAnyOrder(kept + " active https://example.org/kept", deleted + " deleted null");
        assertThat(links(user, "&domain=other.example")).isEmpty();
        assertThat(WAYMARK.as(User.ADMIN).get(EXPORT + "?all=true").asString()).contains(kept, deleted, other);
    }

    @Test
    void badRequestsNameTheirCause() {
        WAYMARK.anonymous().get(EXPORT).then().statusCode(401);
        WAYMARK.as(user).get(EXPORT + "?all=true").then().statusCode(403);
        WAYMARK.as(user).get("/api/v1/archives/current").then().statusCode(403);
        assertThat(WAYMARK.as(user)
                        .get(EXPORT + "?format=xml")
                        .then()
                        .statusCode(400)
                        .extract()
                        .<String>path("detail"))
                .contains("csv or jsonl");
        assertThat(WAYMARK.as(User.ADMIN)
                        .get("/api/v1/archives/current?format=s3")
                        .then()
                        .statusCode(422)
                        .extract()
                        .<String>path("detail"))
                .contains("allowPermanent");
    }

    @ParameterizedTest
    @CsvSource({"csv,text/csv", "jsonl,application/x-ndjson"})
    void exportThenImportLosesNothingAndACutFileIsRefused(String format, String mediaType) throws IOException {
        WAYMARK.as(user)
                .body(Map.of(
                        "url",
                        "https://example.org/a,\"b\"",
                        "code",
                        "-Меню" + UUID.randomUUID(),
                        "title",
                        "=1+1, \"x\"",
                        "tags",
                        List.of("a,b", "c|d"),
                        "expiresAt",
                        "2099-01-01T00:00:00.123456Z",
                        "forwardQuery",
                        true,
                        "campaign",
                        "+spring",
                        "externalId",
                        "007"))
                .post("/api/v1/links")
                .then()
                .statusCode(201);
        WAYMARK.as(user)
                .post("/api/v1/links/localhost/" + WAYMARK.shorten(user, "https://example.org/off") + "/disable")
                .then()
                .statusCode(200);
        WAYMARK.as(user)
                .delete("/api/v1/links/localhost/" + WAYMARK.shorten(user, "https://example.org/gone"))
                .then()
                .statusCode(204);
        String domain = addDomain(null);
        String file =
                new String(WAYMARK.as(user).get(EXPORT + "?format=" + format).asByteArray(), UTF_8);
        String cut = file.substring(0, file.stripTrailing().lastIndexOf('\n') + 1);

        WAYMARK.as(user)
                .contentType(mediaType)
                .body(cut.getBytes(UTF_8))
                .post("/api/v1/imports?dryRun=true&domain=" + domain)
                .then()
                .statusCode(422);
        WAYMARK.as(user)
                .contentType(mediaType)
                .body(file.getBytes(UTF_8))
                .post("/api/v1/imports?domain=" + domain)
                .then()
                .statusCode(200);

        assertThat(wherever(links(user, "&domain=" + domain)))
                .hasSize(3)
                .isEqualTo(wherever(links(user, "&domain=localhost")));
    }

    @Test
    void aDownloadThatLosesItsDatabaseFailsAtTheClient() throws Exception {
        Sql table = WAYMARK.sql(Database.MAPPING);
        String workspace = "user:" + user.subject();
        // More than the sockets' buffers hold, so the service is still reading when its connection is ended.
        table.update("""
                INSERT INTO link (created_at, updated_at, case_sensitive, domain, folded, slot, code, workspace, url)
                SELECT now(), now(), true, 'cut.example', n, '', n, ?, 'https://example.org/' || repeat('x', 8000) FROM generate_series(1, 8000) AS n""", workspace);
        HttpRequest request = HttpRequest.newBuilder(URI.create(WAYMARK.apiUrl() + EXPORT))
                .header("Authorization", "Bearer " + user.token())
                .build();
        try (InputStream body = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(request, HttpResponse.BodyHandlers.ofInputStream())
                .body()) {
            assertThat(body.readNBytes(6)).asString().isEqualTo("domain");
            table.rows(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() AND query LIKE '%ORDER BY domain, folded, slot'");

            assertThatThrownBy(() -> body.transferTo(OutputStream.nullOutputStream()))
                    .isInstanceOf(IOException.class);
        } finally {
            table.update("DELETE FROM link WHERE workspace = ?", workspace);
        }
    }

    @Test
    void aCustomersBundleHasTheirDomainsLinksAlone(@TempDir Path folder) throws IOException {
        String domain = addDomain("user:" + user.subject());
        WAYMARK.as(user)
                .body(Map.of("url", "https://example.org/own", "domain", domain))
                .post("/api/v1/links")
                .then()
                .statusCode(201);
        WAYMARK.shorten(user, "https://example.org/elsewhere");

        Archive bundle = ArchiveZip.unpack(
                WAYMARK.as(user)
                        .get("/api/v1/archives/current?domain=" + domain)
                        .asInputStream(),
                folder);

        assertThat(bundle.manifest().links()).isOne();
        assertThat(folder.resolve("waymark.conf"))
                .content()
                .contains("example.org/own")
                .doesNotContain("localhost");
        WAYMARK.as(User.USER1)
                .get("/api/v1/archives/current?domain=" + domain)
                .then()
                .statusCode(404);
        WAYMARK.as(user).get("/api/v1/archives/current?domain=localhost").then().statusCode(404);
    }

    @Test
    void aKeptArchiveIsDownloadedAndDeleted(@TempDir Path folder) throws IOException {
        String code = WAYMARK.shorten(user, "https://example.org/archived");

        String path = "/api/v1/archives/"
                + JSON.readTree(Cli.asOperator(WAYMARK, "archive", "keep", "--json")
                                .succeeded())
                        .get("id")
                        .asText();
        Path zip = Files.write(
                folder.resolve("kept.zip"),
                WAYMARK.as(User.ADMIN).get(path + "/download").asByteArray());
        Cli.offline("archive", "--from", zip, "--format", "beacon", "--out", folder)
                .succeeded();

        assertThat(folder.resolve("beacon/localhost.txt")).content().contains(code + "|https://example.org/archived");
        WAYMARK.as(User.ADMIN).delete(path).then().statusCode(204);
        WAYMARK.as(User.ADMIN).get(path + "/download").then().statusCode(404);
    }

    @Test
    void aRestoreKeepsTombstonesOnBothSidesAndOverwritesNothing(@TempDir Path folder) throws IOException {
        String domain = addDomain("user:" + user.subject());
        for (String code : List.of("erased-there", "erased-here", "warned", "edited", "retaken")) {
            WAYMARK.as(user)
                    .body(Map.of("url", "https://example.org/old", "domain", domain, "code", code))
                    .post("/api/v1/links")
                    .then()
                    .statusCode(201);
        }
        Cli.asOperator(WAYMARK, "archive", "--domain", domain, "--format", "table", "--out", folder)
                .succeeded();
        Cli.offline("archive", "rewrite", folder, "--link", domain + "/erased-there", "--as", "gone")
                .succeeded();
        Cli.offline("archive", "rewrite", folder, "--link", domain + "/warned").succeeded();
        WAYMARK.as(user)
                .delete("/api/v1/links/" + domain + "/erased-here")
                .then()
                .statusCode(204);
        WAYMARK.as(user)
                .body(Map.of("url", "https://example.org/new"))
                .patch("/api/v1/links/" + domain + "/edited")
                .then()
                .statusCode(200);
        WAYMARK.sql(Database.MAPPING)
                .update(
                        "UPDATE link SET created_at = now(), url = 'https://example.org/other' WHERE domain = ? AND code = 'retaken'",
                        domain);
        List<ArchivedLink> rows = new ArrayList<>();
        Archive.open(folder).rows().forEach(rows::add);

        // The rows alone: a whole restore would lengthen the shared installation's codes.
        List<String> conflicts = WAYMARK.as(User.ADMIN)
                .body(ArchiveJson.MAPPER.writeValueAsString(Map.of("links", rows)))
                .post("/api/v1/restores/links")
                .then()
                .statusCode(200)
                .extract()
                .path("conflicts");

        assertThat(conflicts).containsExactly(domain + "/retaken");
        assertThat(links(user, ""))
                .extracting(link -> link.get("code").asText() + " "
                        + link.get("status").asText() + " " + link.get("url").asText())
                .containsExactly(
                        "edited active https://example.org/new",
                        "erased-here deleted null",
                        "erased-there deleted null",
                        "retaken active https://example.org/other",
                        "warned disabled https://example.org/old");
    }

    private static String addDomain(String workspace) {
        String name = "d" + UUID.randomUUID() + ".example";
        WAYMARK.sql(Database.MAPPING)
                .update("INSERT INTO short_domain (name, workspace) VALUES (?, ?)", name, workspace);
        return name;
    }

    private static List<ObjectNode> links(User user, String query) throws IOException {
        byte[] lines = WAYMARK.as(user)
                .get(EXPORT + "?format=jsonl" + query)
                .then()
                .statusCode(200)
                .extract()
                .asByteArray();
        try (MappingIterator<ObjectNode> links =
                JSON.readerFor(ObjectNode.class).readValues(lines)) {
            return links.readAll();
        }
    }

    private static List<ObjectNode> wherever(List<ObjectNode> links) {
        return links.stream()
                .map(link -> link.remove(List.of("domain", "shortUrl", "updatedAt")))
                .toList();
    }
}
