package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.create.storage.SqlValues;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.ws.rs.DELETE;
import java.time.OffsetDateTime;
import java.util.List;

/** On Citus, {@code workspace_link} is a copy of the table, distributed by workspace, so that a list asks one shard. */
public final class ReadModel {
    private static final String TABLE = "workspace_link";
    private static final String INSERT = LinkTable.insertInto(TABLE);
    private static final String DELETE = """
            DELETE FROM workspace_link AS copy
            USING unnest($1::text[], $2::timestamptz[], $3::text[], $4::text[]) AS old (workspace, created_at, code, domain)
            WHERE copy.workspace = ANY ($5::text[]) AND copy.workspace = old.workspace
              AND copy.created_at = old.created_at AND copy.code = old.code AND copy.domain = old.domain""";

    private ReadModel() {}

    /** The table that serves a workspace's list. */
    public static Uni<String> listTable(SqlClient client) {
        return client.preparedQuery("SELECT read_model FROM installation")
                .execute()
                .map(rows -> rows.iterator().next().getBoolean(0) ? TABLE : "link");
    }

    static Uni<Void> add(SqlClient tx, WorkspaceState workspaceState, List<Link> links) {
        return workspaceState.readModel()
                ? tx.preparedQuery(INSERT)
                        .execute(LinkArrays.of(links).addBoolean(false))
                        .replaceWithVoid()
                : Uni.createFrom().voidItem();
    }

    static Uni<Void> follow(SqlClient tx, WorkspaceState workspaceState, List<Change> changes) {
        if (!workspaceState.readModel()) {
            return Uni.createFrom().voidItem();
        }
        List<Link> old = changes.stream().map(Change::before).toList();
        Tuple keys = Tuple.of(
                SqlValues.texts(old, Link::workspace),
                old.stream().map(link -> SqlValues.timestamp(link.createdAt())).toArray(OffsetDateTime[]::new),
                SqlValues.texts(old, Link::code),
                SqlValues.texts(old, Link::domain),
                old.stream().map(Link::workspace).distinct().toArray(String[]::new));
        return tx.preparedQuery(DELETE)
                .execute(keys)
                .chain(() -> add(
                        tx, workspaceState, changes.stream().map(Change::after).toList()));
    }
}
