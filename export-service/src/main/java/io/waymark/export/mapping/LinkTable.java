package io.waymark.export.mapping;

import static java.util.Objects.requireNonNull;

import io.agroal.api.AgroalDataSource;
import io.quarkus.agroal.DataSource;
import io.waymark.archive.table.Source;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.LinkRow;
import io.waymark.core.link.LinkStatus;
import io.waymark.worker.Databases;
import jakarta.inject.Singleton;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.result.ResultIterator;
import org.jdbi.v3.core.statement.SqlStatements;
import org.jspecify.annotations.Nullable;

/** Reads links from the mapping database. */
@Singleton
public final class LinkTable {
    private static final int ROWS_A_FETCH = 1_000;
    private static final String SELECT = """
            SELECT domain, code, status, url, case_sensitive, workspace, version, created_at, updated_at,
                   expires_at, retires_at, unscanned_since, title, tags, campaign, external_id, imported_clicks,
                   forward_query, per_recipient, cleared, good_record, disabled_by, disabled_reason, blocks
            FROM link WHERE true""";

    private final Jdbi database;

    LinkTable(@DataSource("mapping") AgroalDataSource mapping) {
        this.database = Databases.jdbi(mapping);
    }

    /** One cursor, in key order: each link that exists when reading begins comes exactly once. */
    public Source<LinkRow> rows(Scope scope, Blocklist blocklist) {
        String query = SELECT
                + (scope.workspace() == null ? "" : " AND workspace = :workspace")
                + (scope.domain() == null ? "" : " AND domain = :domain")
                + (scope.retiringOnly() ? " AND retires_at IS NOT NULL" : "")
                + " ORDER BY domain, folded, slot";
        return sink -> database.useTransaction(session -> {
            session.execute("SET LOCAL statement_timeout = '10min'");
            session.execute("SET LOCAL idle_in_transaction_session_timeout = '10min'");
            session.getConfig(SqlStatements.class).setUnusedBindingAllowed(true);
            try (ResultIterator<LinkRow> rows = session.createQuery(query)
                    .bind("workspace", scope.workspace())
                    .bind("domain", scope.domain())
                    .setFetchSize(ROWS_A_FETCH)
                    .map((row, context) -> read(row, blocklist))
                    .iterator()) {
                while (rows.hasNext()) {
                    sink.accept(rows.next());
                }
            }
        });
    }

    /** Links whose notice page is still showing. */
    public long countNotYetRetired(Instant now) {
        return database.withHandle(session -> session.createQuery(
                        "SELECT count(*) FROM link WHERE retires_at > :now AND status = 'active'")
                .bind("now", now)
                .mapTo(Long.class)
                .one());
    }

    private static LinkRow read(ResultSet row, Blocklist blocklist) throws SQLException {
        String url = row.getString(4);
        LinkStatus status = LinkStatus.parse(row.getString(3));
        Blocks blocks = Blocks.ofRow(
                status, url == null, row.getString(22), row.getString(23), Blocks.decode(row.getString(24)));
        Array tags = row.getArray(14);
        return new LinkRow(
                row.getString(1),
                row.getString(2),
                status,
                url,
                row.getBoolean(5),
                row.getString(6),
                row.getLong(7),
                requireNonNull(time(row, 8)),
                requireNonNull(time(row, 9)),
                time(row, 10),
                time(row, 11),
                time(row, 12),
                row.getString(13),
                tags == null ? null : List.of((String[]) tags.getArray()),
                row.getString(15),
                row.getString(16),
                row.getLong(17),
                row.getBoolean(18),
                row.getBoolean(19),
                row.getBoolean(20),
                row.getBoolean(21),
                row.getString(22),
                row.getString(23),
                blocks.recorded(),
                url != null && blocklist.lists(url));
    }

    private static @Nullable Instant time(ResultSet row, int column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }
}
