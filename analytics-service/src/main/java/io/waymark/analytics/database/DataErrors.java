package io.waymark.analytics.database;

import com.google.common.base.Throwables;
import java.sql.SQLException;

/** Tells data that the database won't take from a database that isn't answering. */
public final class DataErrors {
    private DataErrors() {}

    /** Whether the same work would fail again. */
    public static boolean isRefusal(RuntimeException failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException sql
                        && sql.getSQLState() != null
                        && sql.getSQLState().matches("(21|22|23|54)\\w{3}"));
    }
}
