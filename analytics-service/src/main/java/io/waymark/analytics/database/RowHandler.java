package io.waymark.analytics.database;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.statement.Query;

/** Takes the rows of a result one at a time, so that none need be kept. */
public interface RowHandler {
    void handle(ResultSet row) throws SQLException;

    default void handleAll(Query query) {
        query.reduceResultSet(this, (handler, row, context) -> {
            handler.handle(row);
            return handler;
        });
    }
}
