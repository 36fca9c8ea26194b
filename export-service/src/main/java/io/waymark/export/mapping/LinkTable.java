package io.waymark.export.mapping;

import io.agroal.api.AgroalDataSource;
import io.quarkus.agroal.DataSource;
import io.waymark.archive.table.Source;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Link;
import io.waymark.mapping.LinkReader;
import io.waymark.worker.Databases;
import jakarta.inject.Singleton;
import java.time.Instant;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.result.ResultIterator;
import org.jdbi.v3.core.statement.SqlStatements;

/** Reads links from the mapping database. */
@Singleton
public final class LinkTable {
    private static final int ROWS_A_FETCH = 1_000;
    private static final String SELECT = "SELECT " + LinkReader.WHOLE.columns() + " FROM link WHERE true";

    private final Jdbi database;

    LinkTable(@DataSource("export-mapping") AgroalDataSource mapping) {
        this.database = Databases.jdbi(mapping);
    }

    /** One cursor, in key order: each link that exists when reading begins comes exactly once. */
    public Source<Link> rows(Scope scope) {
        String query = SELECT
                + (scope.workspace() == null ? "" : " AND workspace = :workspace")
                + (scope.domain() == null ? "" : " AND domain = :domain")
                + (scope.retiringOnly() ? " AND retires_at IS NOT NULL" : "")
                + " ORDER BY domain, folded, slot";
        return sink -> database.useTransaction(session -> {
            session.execute("SET LOCAL statement_timeout = '10min'");
            session.execute("SET LOCAL idle_in_transaction_session_timeout = '10min'");
            session.getConfig(SqlStatements.class).setUnusedBindingAllowed(true);
            try (ResultIterator<Link> rows = session.createQuery(query)
                    .bind("workspace", scope.workspace())
                    .bind("domain", scope.domain())
                    .setFetchSize(ROWS_A_FETCH)
                    .map((row, context) -> LinkReader.WHOLE.from(row))
                    .iterator()) {
                while (rows.hasNext()) {
                    sink.accept(withClicksUsed(session, rows.next()));
                }
            }
        });
    }

    /** So that a limit goes on from where it stood. It is no join, since on Citus only the link table is sharded. */
    private static Link withClicksUsed(Handle session, Link link) {
        Behaviour behaviour = link.behaviour();
        if (behaviour.maxClicks() == null) {
            return link;
        }
        long used = session.select(
                        "SELECT used FROM link_click_count WHERE domain = ? AND code = ?", link.domain(), link.code())
                .mapTo(Long.class)
                .findOne()
                .orElse(0L);
        return link.toBuilder()
                .behaviour(behaviour.toBuilder()
                        .clicksUsed(Math.max(used, behaviour.clicksUsed()))
                        .build())
                .build();
    }

    /** Links whose notice page is still showing. */
    public long countNotYetRetired(Instant now) {
        return database.withHandle(session -> session.createQuery(
                        "SELECT count(*) FROM link WHERE retires_at > :now AND status = 'active'")
                .bind("now", now)
                .mapTo(Long.class)
                .one());
    }
}
