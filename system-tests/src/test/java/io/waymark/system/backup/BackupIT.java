package io.waymark.system.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.Servers;
import io.waymark.system.postgres.ManagedServer;
import io.waymark.testkit.Sql;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code backup} and {@code restore}. It all starts from a stopped home of release 1.0. */
@Tag("slow")
@Tag("long")
class BackupIT {
    private static final String LINKS = "/api/v1/links";
    private static final String AWKWARD = "back\\slash \\N \\. \"春\" 😀";

    @TempDir
    static Path folder;

    private static Path oldBackup;

    @BeforeAll
    static void backUpAnOldHome() throws IOException, SQLException {
        oldBackup = folder.resolve("old.zip");
        try (Home old = new Home(Map.of())) {
            Servers servers = Servers.in(old.folder, Lifetime.ATTACHED, Downloads.of(Waymark.checkout()));
            servers.postgres().start();
            Storage storage = new Storage(servers, "waymark");
            storage.create();
            for (Database database : Database.values()) {
                load(storage, database);
            }
            servers.postgres().stop();

            assertThat(old.run("backup", "--out", oldBackup)).contains("Links: 17");
            assertThat(servers.postgres().isRunning()).isFalse();
            assertThat(Files.getPosixFilePermissions(oldBackup))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));

            Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
            assertThat(old.refusal("backup", "--out", notes)).contains("is not a Waymark backup");
            assertThat(notes).hasContent("mine");
            assertThat(old.refusal("restore", oldBackup)).contains("is not empty");
            assertThat(old.folder.data("postgres")).isNotEmptyDirectory();
        }
    }

    @Test
    void linksAndCountsSurviveAMoveToAManagedServerAndBack() throws Exception {
        Path moved = folder.resolve("moved.zip");
        try (ManagedServer server = new ManagedServer();
                Home managed = new Home(server.settings());
                Home own = new Home(Map.of())) {
            managed.run("restore", oldBackup);
            managed.run("serve", "--detach");
            managed.visitor().get("/spring").then().header("Location", "https://example.com/second");
            String code = shorten(managed, Map.of("url", "https://example.org/", "title", AWKWARD));
            assertThat(code).hasSize(8);
            aBackupUnderLoadIsOfOneMoment(managed, server.asProvider());

            managed.visitor().get("/" + code).then().statusCode(302);
            await().until(() -> stats(managed, code).getInt("clicks") == 1);
            List<Object> links = links(managed);
            JsonPath spring = stats(managed, "spring");
            assertThat(spring.getInt("totalClicks")).isGreaterThan(1);
            Path archive = Path.of("export/archives/kept.zip");
            Folder.writePrivate(managed.folder.root().resolve(archive), "an archive");

            server.part().stop();
            managed.visitor().get("/" + code).then().statusCode(302);
            managed.run("down");
            server.part().start();
            managed.run("backup", "--out", moved);
            try (Home second = new Home(server.settings())) {
                assertThat(second.refusal("restore", moved)).contains("waymark_mapping is not empty");
                assertThat(second.contents()).isEmpty();
                assertThat(server.asProvider().number("SELECT count(*) FROM waymark_mapping.link"))
                        .isPositive();
            }

            own.run("restore", moved);
            assertThat(Folder.list(own.folder.root().resolve("run"))).isEmpty();
            assertThat(own.folder.root().resolve("redirect/spool")).isNotEmptyDirectory();
            assertThat(own.folder.root().resolve(archive)).hasContent("an archive");
            assertThat(new Secrets(own.folder).get("codes-key"))
                    .isEqualTo(new Secrets(managed.folder).get("codes-key"));

            own.run("serve", "--detach");
            assertThat(links(own)).isEqualTo(links);
            own.api().get(LINKS + "/localhost/" + code).then().body("title", equalTo(AWKWARD));
            assertThat(stats(own, "spring").getInt("totalClicks")).isEqualTo(spring.getInt("totalClicks"));
            await().until(() -> stats(own, code).getInt("clicks") == 2);
            assertThat(stats(own, code).getBoolean("incomplete")).isTrue();

            // A sequence that was set back would give the new link an old one's counts.
            String later = shorten(own, Map.of("url", "https://example.org/later"));
            assertThat(later).hasSize(9);
            own.visitor().get("/" + later).then().statusCode(302);
            await().until(() -> stats(own, later).getInt("clicks") == 1);
        }
    }

    @Test
    void aFileThatIsNotWholeOrNotOursIsRefusedByName() throws IOException {
        byte[] whole = Files.readAllBytes(oldBackup);
        byte[] flipped = whole.clone();
        flipped[new String(whole, StandardCharsets.ISO_8859_1).indexOf("mapping/link.copy") + 100] ^= 1;
        Map<Path, String> refusals = Map.of(
                Files.write(folder.resolve("short.zip"), Arrays.copyOf(whole, whole.length / 2)), "is cut off",
                Files.write(folder.resolve("flipped.zip"), flipped), "is damaged: mapping/link.copy",
                Waymark.checkout().resolve("cli/target/waymark-cli.jar"), "is not a Waymark backup",
                edited("format.zip", manifest -> manifest.put("format", 2)), "was made by a newer Waymark",
                edited("path.zip", manifest -> manifest.withArray("files").add("../x")), "is damaged: ../x");
        try (Home home = new Home(Map.of())) {
            for (Map.Entry<Path, String> refusal : refusals.entrySet()) {
                assertThat(home.refusal("restore", refusal.getKey()))
                        .contains(refusal.getKey() + " " + refusal.getValue());
            }
            assertThat(home.folder.root()).doesNotExist();
        }
    }

    @Test
    void aRestoreThatFailsMidwayLeavesNothing() throws IOException {
        Path newer = edited(
                "newer.zip",
                manifest -> manifest.withObject("/databases/EXPORT").put("version", "999"));
        try (ManagedServer empty = new ManagedServer();
                Home home = new Home(empty.settings())) {
            assertThat(home.refusal("restore", newer)).contains(newer + " was made by a newer Waymark");
            assertThat(home.contents()).isEmpty();
            assertThat(empty.asProvider().rows("SELECT relname FROM pg_class WHERE relowner = 'tenant'::regrole"))
                    .isEmpty();
            assertThat(empty.asProvider().rows("SELECT proname FROM pg_proc WHERE proowner = 'tenant'::regrole"))
                    .isEmpty();
        }
    }

    /** A campaign's row counts its links in the transaction that makes them, and is copied before them. */
    private static void aBackupUnderLoadIsOfOneMoment(Home home, Sql sql) throws Exception {
        Path file = folder.resolve("busy.zip");
        Map<String, String> link = Map.of("url", "https://example.org/busy", "campaign", "busy");
        shorten(home, link);
        FutureTask<String> backup = new FutureTask<>(() -> home.run("backup", "--out", file));
        try (Connection holder = sql.connect();
                Statement lock = holder.createStatement()) {
            // It holds the backup between the two tables.
            holder.setAutoCommit(false);
            lock.execute("LOCK waymark_mapping.domain_claim");
            new Thread(backup).start();
            await().until(() ->
                    sql.number("SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'COPY \"domain_claim%'") == 1);
            shorten(home, link);
        }
        backup.get();
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            assertThat(Files.readAllLines(zip.getPath("mapping/campaign.copy")))
                    .anyMatch(row -> row.startsWith("group:team\tbusy\t1\t"));
            assertThat(Files.readAllLines(zip.getPath("mapping/link.copy")))
                    .filteredOn(row -> row.contains("example.org/busy"))
                    .hasSize(1);
            for (String table : List.of("analytics.visitor_salt", "mapping.account_secret")) {
                assertThat(sql.value("SELECT to_regclass(?)::text", "waymark_" + table))
                        .isNotNull();
                assertThat(Files.exists(zip.getPath(table.replace('.', '/') + ".copy")))
                        .isFalse();
            }
        }
    }

    private static String shorten(Home home, Map<String, String> link) throws IOException {
        return home.api()
                .body(link)
                .post(LINKS)
                .then()
                .statusCode(201)
                .extract()
                .path("code");
    }

    /** Without their short URLs, which name the port. */
    private static List<Object> links(Home home) throws IOException {
        List<Object> links = home.api()
                .get(LINKS + "?limit=100")
                .jsonPath()
                .getList("links.collect { it.findAll { field -> field.key != 'shortUrl' } }");
        assertThat(links).hasSizeGreaterThan(10);
        return links;
    }

    private static JsonPath stats(Home home, String code) throws IOException {
        return home.api()
                .get("/api/v1/stats/links/localhost/" + code)
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    private static Path edited(String name, Consumer<ObjectNode> change) throws IOException {
        Path copy = Files.copy(oldBackup, folder.resolve(name));
        try (FileSystem zip = FileSystems.newFileSystem(copy)) {
            Path entry = zip.getPath("manifest.json");
            ObjectNode manifest = (ObjectNode) new ObjectMapper().readTree(Files.readString(entry));
            change.accept(manifest);
            Files.writeString(entry, manifest.toString());
        }
        return copy;
    }

    private static void load(Storage storage, Database database) throws IOException, SQLException {
        Path dump = Waymark.checkout()
                .resolve("system-tests/src/test/resources/releases/1.0")
                .resolve(database.name().toLowerCase(Locale.ROOT) + ".sql");
        try (Connection connection = storage.connect(database, database.owner());
                Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(Files.readString(dump));
        }
    }
}
