package io.waymark.cli.backup;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import io.waymark.stack.installation.Database;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What a backup holds. The file is a zip: an empty entry that marks it, the home's files, each table in COPY's text format,
 * and this as JSON.
 *
 * @param format rises when an older release could not restore the file
 * @param takenAt by the database's clock
 * @param files paths within the home
 * @param settings those that the home was last started with. A restore doesn't apply them, since they name the old servers.
 */
record Manifest(
        int format,
        String release,
        Instant takenAt,
        Map<Database, Contents> databases,
        List<String> files,
        Map<String, String> settings) {
    static final int FORMAT = 1;
    static final String MARK = "waymark-backup";
    static final String ENTRY = "manifest.json";
    static final ObjectMapper JSON = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    /**
     * @param version the last migration that the database had
     * @param tables each table's columns, in the order of its entry
     * @param sequences the last value of each that has given one
     */
    record Contents(String version, Map<String, List<String>> tables, Map<String, Long> sequences) {}

    static String tableEntry(Database database, String table) {
        return Schema.name(database) + "/" + table + ".copy";
    }

    static String fileEntry(String path) {
        return "home/" + path;
    }
}
