package io.waymark.cli.backup;

import com.google.common.primitives.Ints;
import io.waymark.core.code.ShortCode;
import io.waymark.stack.installation.Database;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;

/** What restored rows need because time went on after the backup. It must suit the tables of every release. */
final class AfterRestore {
    private static final int DEFAULT_CODE_LENGTH = 7;

    private AfterRestore() {}

    /** Gives the length of new codes. {@code lastCodeLength} is 0 unless the operator knows that codes had grown. */
    static int apply(Schemas schemas, Manifest manifest, int lastCodeLength) throws SQLException {
        recordLostClicks(schemas.of(Database.ANALYTICS), manifest);
        Schema mapping = schemas.of(Database.MAPPING);
        // The copy of the link table for Citus is made by no migration.
        mapping.execute("UPDATE installation SET read_model = false");
        return lengthenCodes(mapping, manifest.settings(), lastCodeLength);
    }

    /** People still hold the codes that were issued since, which must not lead anywhere else. */
    private static int lengthenCodes(Schema mapping, Map<String, String> settings, int lastLength) throws SQLException {
        int configured = Optional.ofNullable(settings.get("WAYMARK_CODES_LENGTH"))
                .map(length -> Ints.tryParse(length.strip()))
                .orElse(DEFAULT_CODE_LENGTH);
        return (int) mapping.number(
                "UPDATE installation SET code_length = least(greatest(code_length, ?) + 1, ?) RETURNING code_length",
                Math.max(configured, lastLength),
                ShortCode.MAX_GENERATED_LENGTH);
    }

    /** Stats then call the time since the backup incomplete, and don't pass it off as a time without clicks. */
    private static void recordLostClicks(Schema analytics, Manifest manifest) throws SQLException {
        long now = analytics.openedAt().toEpochMilli();
        analytics.execute("""
                INSERT INTO gap (hour, reason, from_at, to_at)
                SELECT ? / 3600000, 'LOST', least(max(last_at), ?), ? FROM raw_batch
                ON CONFLICT (hour, reason) DO UPDATE
                SET from_at = least(gap.from_at, excluded.from_at), to_at = excluded.to_at""", now, manifest.takenAt().toEpochMilli(), now);
        // No backup holds Kafka. The next topic that analytics meets is a new one, and not a sign of another loss.
        if (analytics.has("click_topic")) {
            analytics.execute("DELETE FROM click_topic; INSERT INTO click_topic DEFAULT VALUES");
        }
    }
}
