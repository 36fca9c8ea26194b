package io.waymark.analytics.rollup;

import io.waymark.analytics.database.ColumnArrays;
import io.waymark.contract.internal.ClickDataApi.Move;
import io.waymark.contract.internal.LinkRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** Which workspace a link's clicks count for, once it has moved. */
public final class Owners {
    private static final long LOCK = 9_296_278;

    private Owners() {}

    /** No link moves until the transaction ends. */
    public static Map<LinkRef, LinkRef> of(Handle transaction, Set<LinkRef> links) {
        transaction.execute("SELECT pg_advisory_xact_lock_shared(?)", LOCK);
        Set<String> former = formerAmong(
                transaction, links.stream().map(LinkRef::workspace).distinct().toList());
        ColumnArrays asked = new ColumnArrays();
        links.stream()
                .filter(link -> former.contains(link.workspace()))
                .forEach(link -> asked.add(link.workspace(), link.domain(), link.code()));
        Map<LinkRef, LinkRef> moved = new HashMap<>();
        asked.query(
                transaction,
                """
                SELECT n.workspace, n.domain, n.code, m.workspace FROM unnest(?, ?, ?) AS n (workspace, domain, code),
                LATERAL (SELECT * FROM moved_link WHERE (domain, code) = (n.domain, n.code) LIMIT 1) m WHERE m.workspace <> n.workspace
                """,
                row -> moved.put(
                        new LinkRef(row.getString(1), row.getString(2), row.getString(3)),
                        new LinkRef(row.getString(4), row.getString(2), row.getString(3))));
        return moved;
    }

    /** Those of these workspaces that a link has left. */
    public static Set<String> formerAmong(Handle sql, List<String> workspaces) {
        return sql.createQuery("SELECT workspace FROM former_owner WHERE workspace = ANY (:named)")
                .bindArray("named", String.class, workspaces)
                .mapTo(String.class)
                .set();
    }

    /** Waits for the transactions that count clicks, and holds back new ones until this one ends. */
    static void record(Handle transaction, Move move) {
        transaction.execute("SELECT pg_advisory_xact_lock(?)", LOCK);
        transaction.execute("INSERT INTO former_owner VALUES (?) ON CONFLICT DO NOTHING", move.from());
        ColumnArrays rows = new ColumnArrays();
        move.links().forEach(link -> rows.add(link.version(), link.domain(), link.code(), move.to()));
        rows.execute(transaction, """
                INSERT INTO moved_link AS m SELECT * FROM unnest(?, ?, ?, ?)
                ON CONFLICT (domain, code) DO UPDATE SET (version, workspace) = (excluded.version, excluded.workspace)
                WHERE m.version < excluded.version
                """);
    }
}
