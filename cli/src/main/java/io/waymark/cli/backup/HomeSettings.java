package io.waymark.cli.backup;

import io.waymark.stack.installation.Database;
import io.waymark.stack.process.StackException;
import java.util.List;
import java.util.Map;

/** What a backup and a restore need to know of the {@code WAYMARK_*} variables. */
final class HomeSettings {
    private HomeSettings() {}

    /** The services would follow such a URL, while the rows were copied from or to another place. */
    static void refuseOwnUrls(Map<String, String> variables) {
        for (Database database : Database.values()) {
            String own = "WAYMARK_" + database + "_DB_URL";
            if (!variables.getOrDefault(own, "").isBlank()) {
                throw new StackException(own + " puts a database where backup and restore don't look."
                        + " They know the home's own PostgreSQL and WAYMARK_DB_URL. For any other, use pg_dump.");
            }
        }
    }

    /** The names of the backup's settings that this environment lacks, but for those of the old database. */
    static List<String> unset(Manifest manifest, Map<String, String> environment) {
        return manifest.settings().keySet().stream()
                .filter(name -> !name.startsWith("WAYMARK_DB_") && !environment.containsKey(name))
                .sorted()
                .toList();
    }
}
