package io.waymark.analytics.database;

import com.google.common.base.Throwables;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** The analytics database. */
@Singleton
public final class Database {
    @Produces
    @Singleton
    Jdbi jdbi(DataSource source) {
        Jdbi jdbi = Jdbi.create(source);
        // The default message holds the arguments, and they must not reach a log.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        return jdbi;
    }

    /** Whether the same work would fail again: the data is at fault, not a server. */
    public static boolean isRefusal(RuntimeException failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException sql
                        && sql.getSQLState() != null
                        && sql.getSQLState().matches("(21|22|23|54)\\w{3}"));
    }
}
