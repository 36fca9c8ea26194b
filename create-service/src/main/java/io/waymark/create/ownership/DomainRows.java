package io.waymark.create.ownership;

import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.RowSet;
import io.waymark.create.database.Database;
import io.waymark.create.database.Rows;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the statements of the two domain tables, blocking, and reads their rows into one shape. */
@Singleton
final class DomainRows {
    static final String CLAIM = """
            name, workspace, 'pending' AS status, token, finding, checked_at, false AS seen_here,
            NULL::timestamptz AS away_since, NULL AS home_url, NULL AS not_found_url, NULL AS tls_secret, created_at""";
    static final String BOUND = """
            name, workspace, status, token, finding, checked_at, seen_here, away_since, home_url, not_found_url,
            tls_secret, created_at""";

    private final Database database;

    DomainRows(Database database) {
        this.database = database;
    }

    List<Domain> list(String sql, @Nullable Object... values) {
        return run(sql, values).stream().map(DomainRows::read).toList();
    }

    Optional<Domain> one(String sql, @Nullable Object... values) {
        return list(sql, values).stream().findFirst();
    }

    RowSet<Row> run(String sql, @Nullable Object... values) {
        return database.queryAndWait(sql, values);
    }

    private static Domain read(Row row) {
        return new Domain(
                row.getString("name"),
                row.getString("workspace"),
                Domain.Status.valueOf(row.getString("status").toUpperCase(Locale.ROOT)),
                row.getString("token"),
                row.getString("finding"),
                Rows.optionalInstant(row, "checked_at"),
                row.getBoolean("seen_here"),
                Rows.optionalInstant(row, "away_since"),
                row.getString("home_url"),
                row.getString("not_found_url"),
                row.getString("tls_secret"),
                Rows.instant(row, "created_at"));
    }
}
