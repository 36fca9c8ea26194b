package io.waymark.archive.folder;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.format.Differences;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What an archive holds. It is written last, so a folder with a manifest has the rest too.
 *
 * @param version of the archive's layout
 * @param asOf when the table was read from the installation
 * @param writtenAt when these files were written, which a rewrite makes later
 * @param notes how the target differs from the live service for all links
 * @param sha256 of every other file, by its path
 */
public record Manifest(
        int version,
        Instant asOf,
        Instant writtenAt,
        long links,
        ArchivedSite site,
        TargetOptions options,
        List<Differences.Count> differences,
        List<String> notes,
        SortedMap<String, String> sha256) {

    public static final String FILE = "manifest.json";

    static final int BASIC = 1;

    /** Some link has a behaviour that release 1.0 would drop, so that release must refuse the archive. */
    static final int WITH_BEHAVIOUR = 2;

    static Manifest read(Path archive) throws IOException {
        Path file = archive.resolve(FILE);
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(
                    "archive", archive + " is not an archive's folder: it has no " + FILE + ".");
        }
        return parse(Files.readAllBytes(file), file);
    }

    static Manifest parse(byte[] json, Path file) throws IOException {
        try {
            JsonNode manifest = ArchiveJson.MAPPER.readTree(json);
            if (!Set.of(BASIC, WITH_BEHAVIOUR).contains(manifest.path("version").asInt())
                    || !Stream.of("asOf", "site", "options", "sha256").allMatch(manifest::hasNonNull)) {
                throw new InvalidInputException(
                        "archive", file + " is not a manifest of version 1 or 2, which this release reads.");
            }
            return ArchiveJson.MAPPER.treeToValue(manifest, Manifest.class);
        } catch (JsonProcessingException damaged) {
            throw new InvalidInputException("archive", file + " is damaged: " + damaged.getOriginalMessage());
        }
    }

    void write(Path archive) throws IOException {
        Files.writeString(
                archive.resolve(FILE),
                ArchiveJson.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(this) + "\n");
    }

    static SortedMap<String, String> checksumsOf(Path folder) throws IOException {
        SortedMap<String, String> checksums = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                checksums.put(folder.relativize(file).toString(), checksumOf(file));
            }
        }
        return checksums;
    }

    static String checksumOf(Path file) throws IOException {
        return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
    }

    /** A manifest may have come from anyone, and must not name a file outside its folder. */
    static Path inside(Path folder, String name) {
        Path root = folder.toAbsolutePath().normalize();
        Path file = root.resolve(name).normalize();
        if (!file.startsWith(root) || file.equals(root)) {
            throw new InvalidInputException(
                    "archive", "The archive names '" + name + "', which is outside its folder.");
        }
        return file;
    }
}
