package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.database.Database;
import io.waymark.create.database.Rows;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads links by name, whoever owns them. */
@Singleton
public final class Links {
    private final Database database;

    Links(Database database) {
        this.database = database;
    }

    public Uni<Optional<Link>> find(LinkId id) {
        return find(List.of(id)).map(found -> Optional.ofNullable(found.get(id)));
    }

    /** The link that each spelling reaches, where there is one. */
    public Uni<Map<LinkId, Link>> find(List<LinkId> ids) {
        return database.read(client -> find(client, ids));
    }

    /** The same, within a transaction. */
    public static Uni<Map<LinkId, Link>> find(SqlClient client, Collection<LinkId> ids) {
        return LinkTable.byKeys(client, ids.stream().map(LinkId::key).toList()).map(rows -> {
            Map<LinkId, Link> found = new LinkedHashMap<>();
            ids.forEach(id -> LinkTable.reached(rows, id).ifPresent(link -> found.put(id, link)));
            return found;
        });
    }

    /** All links whose codes differ from these in case at most. */
    public Uni<List<Link>> sharingKeys(List<LinkId> ids) {
        return database.read(client ->
                        LinkTable.byKeys(client, ids.stream().map(LinkId::key).toList()))
                .map(rows -> rows.values().stream().flatMap(List::stream).toList());
    }

    /** From a row with all of the table's columns. */
    public static Link read(Row row) {
        String[] tags = row.getArrayOfStrings("tags");
        LinkStatus status = LinkStatus.parse(row.getString("status"));
        String url = row.getString("url");
        return new Link(
                row.getString("domain"),
                row.getString("folded"),
                row.getString("code"),
                row.getBoolean("case_sensitive"),
                row.getString("workspace"),
                status,
                url,
                row.getString("title"),
                tags == null ? List.of() : List.of(tags),
                row.getString("campaign"),
                row.getString("external_id"),
                row.getBoolean("forward_query"),
                row.getBoolean("per_recipient"),
                Rows.instant(row, "created_at"),
                Rows.instant(row, "updated_at"),
                Rows.optionalInstant(row, "expires_at"),
                Rows.optionalInstant(row, "retires_at"),
                Rows.optionalInstant(row, "unscanned_since"),
                row.getBoolean("cleared"),
                row.getBoolean("good_record"),
                Blocks.ofRow(
                        status,
                        url == null,
                        row.getString("disabled_by"),
                        row.getString("disabled_reason"),
                        Blocks.decode(row.getString("blocks"))),
                row.getLong("imported_clicks"),
                row.getLong("version"));
    }
}
