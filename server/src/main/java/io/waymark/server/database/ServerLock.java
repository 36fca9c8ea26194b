package io.waymark.server.database;

import io.quarkus.runtime.StartupEvent;
import io.waymark.postgres.PostgresUrl;
import io.waymark.redirect.lookup.LookupSettings;
import io.waymark.worker.Workers;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a second server off the database. Two would not hear of each other's changes, and would count limits apart. The lock
 * belongs to a session, so it ends with the process.
 */
@Singleton
final class ServerLock {
    private static final String LOCK_NOT_AVAILABLE = "55P03";
    private static final Duration CHECK_EVERY = Duration.ofSeconds(5);
    private static final int ANSWER_SECONDS = 10;

    /** The wait is for a killed server's session to end. The probes end one whose machine has gone within a minute. */
    private static final String TAKE = """
            SET lock_timeout = '3s'; SET idle_session_timeout = 0;
            SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
            SELECT pg_advisory_lock(hashtextextended('waymark serve ' || current_schema(), 0))""";

    private final String url;
    private final Properties login = new Properties();
    private @Nullable Connection session;

    ServerLock(LookupSettings mapping) {
        url = PostgresUrl.ofPrimary(mapping.databaseUrl()).jdbc();
        login.setProperty("user", mapping.databaseUser());
        login.setProperty("password", mapping.databasePassword());
        login.setProperty("socketTimeout", String.valueOf(ANSWER_SECONDS));
        login.setProperty("ApplicationName", "waymark-serve");
    }

    /** Before any work begins. Losing the lock later stops nothing: it is taken again, and the log says if it can't be. */
    void start(@Observes @Priority(5) StartupEvent start, Workers workers) {
        hold();
        workers.every("server-lock", CHECK_EVERY, this::hold);
    }

    private synchronized void hold() {
        try {
            if (session == null || !session.isValid(ANSWER_SECONDS)) {
                take();
            }
        } catch (SQLException failure) {
            if (LOCK_NOT_AVAILABLE.equals(failure.getSQLState())) {
                throw new IllegalStateException(
                        "Another `waymark serve` is using this database. Two would not hear of each other's changes, so stop it first. For replicas, run the split services.");
            }
            throw new IllegalStateException("The database is not answering.", failure);
        }
    }

    private void take() throws SQLException {
        if (session != null) {
            session.close();
        }
        Connection fresh = DriverManager.getConnection(url, login);
        try (Statement sql = fresh.createStatement()) {
            sql.execute(TAKE);
            session = fresh;
        } catch (SQLException refused) {
            fresh.close();
            throw refused;
        }
    }
}
