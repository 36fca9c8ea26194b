package io.waymark.testkit;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** One-off statements on a database, as the superuser. Parameters are JDBC's {@code ?}. */
public final class Sql {
    private final Callable<Connection> connections;

    public Sql(Callable<Connection> connections) {
        this.connections = connections;
    }

    /** A connection, which the caller closes. */
    public Connection connect() {
        try {
            return connections.call();
        } catch (Exception e) {
            throw new IllegalStateException("Cannot connect to PostgreSQL", e);
        }
    }

    /** Runs any statement, and returns how many rows it changed. */
    public int update(String statement, Object... parameters) {
        try (Connection connection = connect();
                PreparedStatement prepared = prepare(connection, statement, parameters)) {
            prepared.execute();
            return prepared.getUpdateCount();
        } catch (SQLException e) {
            throw new IllegalStateException(statement, e);
        }
    }

    /** Each row as a map from column name to value. */
    public List<Map<String, Object>> rows(String query, Object... parameters) {
        try (Connection connection = connect();
                PreparedStatement prepared = prepare(connection, query, parameters);
                ResultSet result = prepared.executeQuery()) {
            List<Map<String, Object>> rows = new ArrayList<>();
            while (result.next()) {
                Map<String, Object> row = new LinkedHashMap<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.put(result.getMetaData().getColumnLabel(column), result.getObject(column));
                }
                rows.add(row);
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(query, e);
        }
    }

    /** The first column of the first row. */
    public Object value(String query, Object... parameters) {
        return rows(query, parameters).get(0).values().iterator().next();
    }

    public long number(String query, Object... parameters) {
        return ((Number) value(query, parameters)).longValue();
    }

    private static PreparedStatement prepare(Connection connection, String statement, Object... parameters)
            throws SQLException {
        PreparedStatement prepared = connection.prepareStatement(statement);
        for (int i = 0; i < parameters.length; i++) {
            prepared.setObject(
                    i + 1, parameters[i] instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : parameters[i]);
        }
        return prepared;
    }
}
