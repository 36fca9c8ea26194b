package io.waymark.system.create;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.startsWith;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Link;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A link with every field set keeps them all, wherever it goes. A new field that some part forgets fails here. */
class EveryFieldIT {
    private static final Set<String> NOT_IN_THE_API =
            Set.of("workspace", "cleared", "goodRecord", "unscannedSince", "splitKey", "passwordHash", "clicksUsed");
    private static final Set<String> CHANGED_BY_A_SCAN = Set.of("unscannedSince", "version", "updatedAt");

    /** What is the installation's own business, and so starts afresh in an import. */
    private static final Set<String> NOT_IMPORTED =
            Set.of("code", "shortUrl", "createdBy", "createdByName", "updatedAt", "version", "retiresAt", "blocks");

    private final Waymark waymark = Waymark.shared();
    private final User owner = User.fresh();

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void throughRestoreTableApiArchiveExportAndImport(long seed) throws IOException {
        Link link = seeded(seed);
        ObjectNode stored = ArchiveJson.MAPPER.valueToTree(link);

        waymark.as(User.ADMIN)
                .body("{\"links\": [" + stored + "]}")
                .post("/api/v1/restores/links")
                .then()
                .statusCode(200);

        // A scan that ran meanwhile has made a new version, with nothing else changed.
        assertThat(archived(link.code()))
                .usingRecursiveComparison()
                .ignoringFields(CHANGED_BY_A_SCAN.toArray(String[]::new))
                .isEqualTo(link);
        ObjectNode shown = shown(link.code());
        stored.remove(NOT_IN_THE_API)
                .remove(CHANGED_BY_A_SCAN)
                .properties()
                .forEach(field -> assertThat(String.valueOf(shown.get(field.getKey())))
                        .as(field.getKey())
                        .isEqualTo(field.getValue().toString()));
        for (Map.Entry<String, String> format :
                Map.of("csv", "text/csv", "jsonl", "application/x-ndjson").entrySet()) {
            User importer = User.fresh();
            String copy = unique();
            String export = new String(
                    waymark.as(owner)
                            .get("/api/v1/exports/links?format=" + format.getKey())
                            .asByteArray(),
                    UTF_8);
            waymark.as(importer)
                    .contentType(format.getValue())
                    .body(export.replace(link.code(), copy).getBytes(UTF_8))
                    .post("/api/v1/imports")
                    .then()
                    .statusCode(200);
            assertThat(archived(copy).behaviour()).isEqualTo(link.behaviour());
            assertThat(shown(importer, copy).remove(NOT_IMPORTED))
                    .isEqualTo(shown.deepCopy().remove(NOT_IMPORTED));
        }
    }

    @Test
    void throughCreationEditAndRedis() throws IOException {
        // The API takes none of these three, and the last two would stand between a visitor and the destination.
        Behaviour behaviour = seeded(3).behaviour().toBuilder()
                .splitKey(0)
                .clicksUsed(0)
                .passwordHash(null)
                .maxClicks(null)
                .build();
        Map<String, Object> fields = ArchiveJson.MAPPER.convertValue(behaviour, new TypeReference<>() {});

        String made = waymark.shorten(owner, "https://example.com/?a=link", fields);
        String edited = waymark.shorten(owner, "https://example.com/");
        waymark.as(owner)
                .body(fields)
                .patch("/api/v1/links/localhost/" + edited)
                .then()
                .statusCode(200);

        assertThat(List.of(archived(made), archived(edited)))
                .extracting(link -> link.behaviour().toBuilder().splitKey(0).build())
                .containsOnly(behaviour);
        String expected = behaviour.queryClash().forward("https://example.com/side?a=link", "a=visitor");
        waymark.visitor().get("/" + made + "?a=visitor").then().header("Location", startsWith(expected + "&wm_click="));
        if (Waymark.SHAPE == Shape.SPLIT) {
            byte[] key = (waymark.prefix() + ":l:localhost/" + ShortCode.fold(made)).getBytes(UTF_8);
            try (var redis = waymark.redis()) {
                await().until(() -> redis.exists(key));
                ByteArrayDataOutput stored = ByteStreams.newDataOutput();
                stored.writeUTF(archived(made).behaviour().encode());
                assertThat(redis.get(key)).containsSequence(stored.toByteArray());
            }
        }
    }

    private Link seeded(long seed) {
        return SeededLinks.link(seed, unique(), "user:" + owner.subject());
    }

    private static String unique() {
        return "Every" + Secrets.randomHex(6);
    }

    private ObjectNode shown(String code) throws IOException {
        return shown(owner, code);
    }

    private ObjectNode shown(User user, String code) throws IOException {
        return (ObjectNode) ArchiveJson.MAPPER.readTree(waymark.as(user)
                .get("/api/v1/links/localhost/" + code)
                .then()
                .statusCode(200)
                .extract()
                .asByteArray());
    }

    private Link archived(String code) throws IOException {
        byte[] archive = waymark.as(User.ADMIN)
                .get("/api/v1/archives/current?format=table")
                .asByteArray();
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(Path.of(entry.getName()).getFileName().toString(), zip.readAllBytes());
            }
        }
        assertThat(ArchiveJson.MAPPER
                        .readTree(files.get("manifest.json"))
                        .path("version")
                        .asInt())
                .as("a version that release 1.0 refuses")
                .isEqualTo(2);
        List<ArchivedLink> rows = new ArrayList<>();
        ArchiveJson.readLines(
                new GZIPInputStream(new ByteArrayInputStream(files.get("links.jsonl.gz"))),
                ArchivedLink.class,
                rows::add);
        return rows.stream()
                .map(ArchivedLink::link)
                .filter(link -> link.code().equals(code))
                .findFirst()
                .orElseThrow();
    }
}
