package io.waymark.create.link.listing;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import java.util.LinkedHashMap;
import java.util.Map;

/** The indexes that {@link ListIndexBuilder} adds to the table that serves lists, and the expressions that they hold. */
final class ListIndexes {
    static final String TAG_KEYS = "link_tag_keys(workspace, tags)";
    static final String TEXT = "link_text(folded, url, title, tags, external_id)";
    static final String TRIGRAMS = "link_trigrams(workspace, " + TEXT + ")";
    static final String ENDS_AT = "least(expires_at, retires_at)";

    /** Leaves out the links of a send, which the index for wiping holds already. */
    static final String ENDING = "status = 'active' AND (retires_at IS NOT NULL"
            + " OR expires_at IS NOT NULL AND (NOT per_recipient OR url IS NULL))";

    /** In kilobytes. Every lookup reads the pending entries, and the write that finds too many must move them. */
    private static final String GIN_OPTIONS = " WITH (gin_pending_list_limit = 1024)";

    private ListIndexes() {}

    /** Each index's name, and what follows the table's name in its definition. */
    static Map<String, String> of(String table) {
        Map<String, String> indexes = new LinkedHashMap<>();
        indexes.put(table + "_by_end", "(workspace, (" + ENDS_AT + ")) WHERE " + ENDING);
        indexes.put(table + "_to_wipe", "(per_recipient, expires_at) WHERE expires_at IS NOT NULL AND url IS NOT NULL");
        indexes.put(table + "_by_tag_key", "USING gin (" + TAG_KEYS + ")" + GIN_OPTIONS + " WHERE tags IS NOT NULL");
        indexes.put(table + "_by_trigram", "USING gin (" + TRIGRAMS + ")" + GIN_OPTIONS + " WHERE NOT per_recipient");
        return indexes;
    }

    /** The case-sensitive index of tags that these replace. */
    static String replaced(String table) {
        return table.equals("link") ? "link_by_tag" : table + "_tags_idx";
    }

    static Uni<Boolean> areBuilt(SqlClient client, String table) {
        String[] names = of(table).keySet().toArray(String[]::new);
        return Fragment.sql(
                        "SELECT count(*) FROM unnest(?::text[]) AS name JOIN pg_index ON indexrelid = to_regclass(name) WHERE indisvalid",
                        (Object) names)
                .execute(client)
                .map(rows -> rows.iterator().next().getLong(0) == names.length);
    }
}
