package io.waymark.system.postgres;

import io.waymark.stack.installation.Database;
import io.waymark.testkit.Waymark;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * The settings under which the services' own statements run. One session can't read another's, so each table gets a row
 * security policy that hides nothing and sends a notification.
 */
final class SettingsSeen implements AutoCloseable {
    /** Immutable, so that it is called whenever a statement is planned, even on an empty table. */
    private static final String REPORT = """
            CREATE FUNCTION report_settings() RETURNS boolean IMMUTABLE LANGUAGE plpgsql AS $$ BEGIN
                PERFORM pg_notify('settings', concat_ws(' ', current_user,
                    current_setting('statement_timeout'), current_setting('idle_in_transaction_session_timeout'),
                    'jit=' || current_setting('jit'), 'seqscan=' || current_setting('enable_seqscan')));
                RETURN true;
            END $$""";

    private final Map<Database, Connection> listeners = new EnumMap<>(Database.class);
    private final Set<String> seen = new TreeSet<>();

    SettingsSeen(Waymark waymark) throws SQLException {
        watch(waymark, Database.MAPPING, "link", "blocklist_snapshot");
        watch(waymark, Database.ANALYTICS, "link_total", "link_group");
        watch(waymark, Database.ABUSE, "audit", "list_state");
        watch(waymark, Database.EXPORT, "job");
    }

    private void watch(Waymark waymark, Database database, String... tables) throws SQLException {
        Connection listener = waymark.sql(database).connect();
        listeners.put(database, listener);
        try (Statement sql = listener.createStatement()) {
            sql.execute("LISTEN settings");
            sql.execute(REPORT);
            for (String table : tables) {
                sql.execute("CREATE POLICY report ON " + table + " USING (report_settings())");
                sql.execute("ALTER TABLE " + table + " ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY");
            }
        }
    }

    /** Each as the database, the role, the statement timeout, the idle-in-transaction timeout and two planner settings. */
    Set<String> all() throws SQLException {
        for (Map.Entry<Database, Connection> listener : listeners.entrySet()) {
            for (PGNotification report :
                    listener.getValue().unwrap(PGConnection.class).getNotifications()) {
                seen.add(listener.getKey() + " " + report.getParameter());
            }
        }
        return seen;
    }

    @Override
    public void close() throws SQLException {
        for (Connection listener : listeners.values()) {
            listener.close();
        }
    }
}
