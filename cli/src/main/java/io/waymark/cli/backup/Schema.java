package io.waymark.cli.backup;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.graph.Traverser;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Databases;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.postgresql.PGConnection;

/** One transaction on one of an installation's databases, as its owner. All of it sees the snapshot of its opening. */
final class Schema implements AutoCloseable {
    /** For a server that has frozen. A COPY of any length passes data far more often. */
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(30);

    private static final String HERE = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())";
    private static final String COLUMNS = """
            SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
            WHERE relnamespace = %s AND relkind = 'r' AND relname <> 'flyway_schema_history'
                AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
            ORDER BY relname, attnum""".formatted(HERE);
    private static final String FOREIGN_KEYS = """
            SELECT child.relname, parent.relname FROM pg_constraint
            JOIN pg_class AS child ON child.oid = conrelid JOIN pg_class AS parent ON parent.oid = confrelid
            WHERE connamespace = %s""".formatted(HERE);
    /** Tables before sequences, since a table's own sequence can only go with it. */
    private static final String OBJECTS = """
            SELECT CASE relkind WHEN 'S' THEN 'SEQUENCE' WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END, oid::regclass::text
            FROM pg_class WHERE relnamespace = %1$s AND relkind IN ('r', 'p', 'S', 'v')
            UNION ALL SELECT 'ROUTINE', oid::regprocedure::text FROM pg_proc WHERE pronamespace = %1$s
            ORDER BY 1 DESC""".formatted(HERE);

    private final Connection connection;
    private final Instant openedAt;

    Schema(Databases databases, Database database) throws SQLException {
        connection = databases.connect(database);
        try {
            connection.setNetworkTimeout(Runnable::run, (int) LONGEST_SILENCE.toMillis());
            execute("SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0");
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            openedAt = Instant.ofEpochMilli(number("SELECT (extract(epoch FROM now()) * 1000)::bigint"));
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    static String name(Database database) {
        return database.name().toLowerCase(Locale.ROOT);
    }

    Instant openedAt() {
        return openedAt;
    }

    /** The last migration, if there has been one. */
    Optional<String> version() throws SQLException {
        if (!has("flyway_schema_history")) {
            return Optional.empty();
        }
        return rows("SELECT version FROM flyway_schema_history WHERE version IS NOT NULL ORDER BY installed_rank DESC")
                .stream()
                .findFirst()
                .map(row -> row.get(0));
    }

    boolean has(String table) throws SQLException {
        return number("SELECT count(to_regclass(?))", table) == 1;
    }

    /** Each table's columns. A table comes after those that its foreign keys lead to. */
    Map<String, List<String>> tables() throws SQLException {
        Multimap<String, String> columns = pairs(COLUMNS);
        Multimap<String, String> parents = pairs(FOREIGN_KEYS);
        Map<String, List<String>> ordered = new LinkedHashMap<>();
        for (String table : Traverser.forGraph(parents::get).depthFirstPostOrder(columns.keySet())) {
            if (columns.containsKey(table)) {
                ordered.put(table, ImmutableList.copyOf(columns.get(table)));
            }
        }
        return ordered;
    }

    /** No snapshot holds these still, so they are at least as high as any row's. */
    Map<String, Long> sequences() throws SQLException {
        return rows("SELECT sequencename, last_value FROM pg_sequences"
                        + " WHERE schemaname = current_schema() AND last_value IS NOT NULL")
                .stream()
                .collect(Collectors.toMap(row -> row.get(0), row -> Long.valueOf(row.get(1))));
    }

    void setSequence(String name, long lastValue) throws SQLException {
        execute("SELECT setval(to_regclass(?), ?)", quoted(List.of(name)), lastValue);
    }

    void copyOut(String table, List<String> columns, OutputStream out) throws SQLException, IOException {
        connection.unwrap(PGConnection.class).getCopyAPI().copyOut(copy(table, columns) + " TO STDOUT", out);
    }

    void copyIn(String table, List<String> columns, InputStream in) throws SQLException, IOException {
        connection.unwrap(PGConnection.class).getCopyAPI().copyIn(copy(table, columns) + " FROM STDIN", in);
        execute("ANALYZE " + quoted(List.of(table)));
    }

    void truncate(Collection<String> tables) throws SQLException {
        execute("TRUNCATE " + quoted(tables));
    }

    boolean isEmpty() throws SQLException {
        return rows(OBJECTS).isEmpty();
    }

    /** Keeps the schema itself, which the role may have no right to make again. */
    void dropEverything() throws SQLException {
        for (List<String> object : rows(OBJECTS)) {
            execute("DROP " + object.get(0) + " IF EXISTS " + object.get(1) + " CASCADE");
        }
    }

    void execute(String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(sql, parameters)) {
            statement.execute();
        }
    }

    long number(String sql, Object... parameters) throws SQLException {
        return Long.parseLong(rows(sql, parameters).get(0).get(0));
    }

    void commit() throws SQLException {
        connection.commit();
    }

    /** Undoes what was not committed. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private Multimap<String, String> pairs(String sql) throws SQLException {
        Multimap<String, String> pairs = LinkedHashMultimap.create();
        rows(sql).forEach(row -> pairs.put(row.get(0), row.get(1)));
        return pairs;
    }

    private List<List<String>> rows(String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(sql, parameters);
                ResultSet result = statement.executeQuery()) {
            List<List<String>> rows = new ArrayList<>();
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    private PreparedStatement prepare(String sql, Object... parameters) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }

    private String copy(String table, List<String> columns) throws SQLException {
        return "COPY " + quoted(List.of(table)) + " (" + quoted(columns) + ")";
    }

    private String quoted(Collection<String> names) throws SQLException {
        List<String> quoted = new ArrayList<>();
        for (String name : names) {
            quoted.add(connection.unwrap(PGConnection.class).escapeIdentifier(name));
        }
        return String.join(", ", quoted);
    }
}
