package io.waymark.analytics.database;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.SqlStatement;

/** Many rows for one statement, sent as an array a column. The statement reads them with {@code unnest(?, ?, …)}. */
public final class ColumnArrays {
    private static final Map<Class<?>, String> SQL_TYPES = Map.of(
            String.class, "text",
            Long.class, "int8",
            Integer.class, "int4",
            Boolean.class, "bool",
            UUID.class, "uuid",
            byte[].class, "bytea");

    private final List<Object[]> rows = new ArrayList<>();

    public void add(Object... values) {
        rows.add(values);
    }

    /** Does nothing if there are no rows. */
    public void execute(Handle handle, String sql) {
        if (!rows.isEmpty()) {
            bind(handle.createUpdate(sql)).execute();
        }
    }

    /** Gives each row of the result to the handler. Does nothing if there are no rows. */
    public void query(Handle handle, String sql, RowHandler handler) {
        if (!rows.isEmpty()) {
            handler.handleAll(bind(handle.createQuery(sql)));
        }
    }

    private <S extends SqlStatement<S>> S bind(S statement) {
        Object[] first = rows.get(0);
        for (int column = 0; column < first.length; column++) {
            Class<?> type = first[column].getClass();
            Object[] values = (Object[]) Array.newInstance(type, rows.size());
            for (int row = 0; row < values.length; row++) {
                values[row] = rows.get(row)[column];
            }
            statement.bind(
                    column,
                    (position, sql, context) ->
                            sql.setArray(position, sql.getConnection().createArrayOf(SQL_TYPES.get(type), values)));
        }
        return statement;
    }
}
