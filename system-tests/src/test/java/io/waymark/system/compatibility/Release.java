package io.waymark.system.compatibility;

import io.waymark.stack.installation.Database;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What {@link RecordRelease} kept of one release. Every later one is held to it. */
record Release(String version) {
    static final Path FOLDER = Waymark.checkout().resolve("system-tests/src/test/resources/releases");

    static List<Release> all() throws IOException {
        try (Stream<Path> entries = Files.list(FOLDER)) {
            return entries.filter(Files::isDirectory)
                    .sorted()
                    .map(folder -> new Release(folder.getFileName().toString()))
                    .toList();
        }
    }

    Path folder() {
        return FOLDER.resolve(version);
    }

    Path openApi() {
        return folder().resolve("openapi.json");
    }

    Path dump(Database database) {
        return folder().resolve(database.name().toLowerCase(Locale.ROOT) + ".sql");
    }

    /** The {@link Reading}s that the release gave from those databases. */
    Path readings() {
        return folder().resolve("readings.json");
    }
}
