package io.waymark.system.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@Tag("both")
class FileCommandsIT {
    private final Waymark waymark = Waymark.shared();
    private final String name = "f" + Secrets.randomHex(5);

    @TempDir
    Path folder;

    private long links() {
        return waymark.sql(Database.MAPPING).number("SELECT count(*) FROM link WHERE campaign = ?", name);
    }

    @Test
    void aBatchHandsBackTheUsersOwnFileWithALinkOrAReasonInEachRow() throws IOException {
        Shell shell = new Shell(folder, User.ADMIN.token());
        Files.writeString(
                folder.resolve("in.csv"), "\uFEFFID;Phone;Order\r\n7;+4930123;a&b\r\n\r\n8;+4930124;c;stray\r\n");
        String[] batch = {
            "batch", "in.csv", "--out", "out.csv", "--campaign", name, "--url", "https://example.org/t?o={order}"
        };

        shell.run(3, batch);

        Map<String, Object> link = waymark.sql(Database.MAPPING)
                .rows("SELECT code, url, external_id FROM link WHERE campaign = ?", name)
                .get(0);
        assertThat(link).containsEntry("url", "https://example.org/t?o=a%26b").containsEntry("external_id", "7");
        assertThat(Files.readAllLines(folder.resolve("out.csv")))
                .satisfiesExactly(
                        header -> assertThat(header).isEqualTo("\uFEFFID;Phone;Order;shortUrl;error"),
                        made -> assertThat(made)
                                .isEqualTo("7;+4930123;a&b;" + waymark.shortUrl() + "/" + link.get("code") + ";"),
                        failed -> assertThat(failed)
                                .startsWith("8;+4930124;c;;The row has more cells")
                                .endsWith(";stray"));
        assertThat(shell.run(1, batch).err()).contains("exists");
        assertThat(shell.run(1, "batch", "out.csv", "--out", "again.csv", "--url", "example.org")
                        .err())
                .contains("shortUrl column already");
        assertThat(folder).isDirectoryNotContaining("glob:**/again.csv*");
        assertThat(links()).isEqualTo(1);
    }

    @Test
    void aBatchThatIsKilledEndsWithOneLinkARow() throws IOException {
        Shell shell = new Shell(folder, User.ADMIN.token());
        List<String> ids = IntStream.range(0, 10_001).mapToObj(String::valueOf).toList();
        Files.writeString(folder.resolve("in.csv"), ids.stream().collect(Collectors.joining("\n", "id\n", "\n")));
        String[] batch = {"batch", "in.csv", "--out", "out.csv", "--campaign", name, "--url", "https://example.org/{id}"
        };
        Process first = shell.start(batch);
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> links() > 0);
        shell.finish(first.destroyForcibly());
        // A machine that stalled may have let the first run end.
        if (!Files.exists(folder.resolve("out.csv"))) {
            shell.run(0, batch);
        }

        Map<Object, Object> codes =
                waymark
                        .sql(Database.MAPPING)
                        .rows("SELECT external_id, code FROM link WHERE campaign = ?", name)
                        .stream()
                        .collect(Collectors.toMap(link -> link.get("external_id"), link -> link.get("code")));
        assertThat(Files.readAllLines(folder.resolve("out.csv")).stream()
                        .skip(1)
                        .toList())
                .isEqualTo(ids.stream()
                        .map(id -> id + "," + waymark.shortUrl() + "/" + codes.get(id) + ",")
                        .toList());
    }

    @Test
    void aBatchPastASmallDailyLimitGoesAsFarAsItMayAndOnLater() throws IOException {
        User user = User.fresh();
        Shell shell = new Shell(folder, user.token());
        Files.writeString(folder.resolve("in.csv"), "id\n1\n2\n3\n4\n5\n");
        String[] batch = {"batch", "in.csv", "--out", "out.csv", "--campaign", name, "--url", "example.org/{id}"};
        IntConsumer limit = links -> waymark.as(User.ADMIN)
                .body(Map.of("dailyLinks", links))
                .put("/api/v1/workspaces/user:{subject}/limit", user.subject())
                .then()
                .statusCode(200);

        limit.accept(3);
        assertThat(shell.run(7, batch).err()).contains("Stopped after 3 of 5 rows");
        limit.accept(5);
        shell.run(0, batch);

        assertThat(links()).isEqualTo(5);
    }

    @Test
    void anImportInPartsReportsLinesOfTheUsersFile() throws IOException {
        Shell shell = new Shell(folder, User.ADMIN.token());
        Files.writeString(
                folder.resolve("in.csv"),
                "My links\nTo;Name;Title\nexample.org;" + name + ";\"two\nlines\"\na;b;c;d\n"
                        + ("example.org;" + name + "\n").repeat(20_000) + "javascript:go();" + name + "x\n");

        JsonNode report = shell.run(3, "import", "in.csv", "--columns", "url:To,code:Name", "--json")
                .json();

        assertThat(report.path("imported").asInt()).isEqualTo(1);
        assertThat(report.path("unchanged").asInt()).isEqualTo(20_000);
        assertThat(report.path("failed").findValuesAsText("line")).containsExactly("5", "20006");
    }

    @ParameterizedTest
    @ValueSource(strings = {"links.csv", "links.jsonl"})
    void anExportImportedOnAnotherDomainIsTheSameLinks(String file) throws IOException {
        waymark.start(Service.EXPORT);
        User user = User.fresh("waymark-operator");
        Shell shell = new Shell(folder, user.token());
        String domain = name + ".example";
        waymark.as(user)
                .body(Map.of("name", domain))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        waymark.as(user)
                .body(Map.of(
                        "campaign",
                        name,
                        "links",
                        List.of(
                                Map.of(
                                        "url",
                                        "https://example.org/a,b",
                                        "title",
                                        " =SUM(\"a\") ",
                                        "tags",
                                        List.of("a|b", "c,d"),
                                        "externalId",
                                        "'+1",
                                        "forwardQuery",
                                        true),
                                Map.of(
                                        "url",
                                        "tel:+1 555",
                                        "code",
                                        "-한" + name,
                                        "expiresAt",
                                        "2090-01-02T03:04:05.678Z",
                                        "perRecipient",
                                        false),
                                Map.of("url", "https://example.org/off", "code", name + "off"),
                                Map.of("url", "https://example.org/gone", "code", name + "gone"))))
                .post("/api/v1/links/batch")
                .then()
                .statusCode(200);
        waymark.as(user)
                .post("/api/v1/links/localhost/" + name + "off/disable")
                .then()
                .statusCode(200);
        waymark.as(user)
                .delete("/api/v1/links/localhost/" + name + "gone")
                .then()
                .statusCode(204);

        shell.run(0, "export", "--out", file);
        shell.run(0, "import", file, "--domain", domain);

        String query = """
                SELECT code, case_sensitive, status, url, title, tags::text, external_id, forward_query, per_recipient, created_at, expires_at, disabled_by
                FROM link WHERE campaign = ? AND domain = ? ORDER BY code""";
        Sql mapping = waymark.sql(Database.MAPPING);
        assertThat(mapping.rows(query, name, domain)).hasSize(4).isEqualTo(mapping.rows(query, name, "localhost"));
    }
}
