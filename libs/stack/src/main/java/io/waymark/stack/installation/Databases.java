package io.waymark.stack.installation;

import io.waymark.postgres.PostgresUrl;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Where an installation's four databases are, and how their owners log in. */
public interface Databases {
    /** As the services take it: {@code postgresql://...}. */
    String url(Database database);

    String user(Service service);

    String password(Service service);

    /** Makes those that do not exist yet. The services migrate them. */
    void create();

    default String user(Database database) {
        return user(database.owner());
    }

    default String password(Database database) {
        return password(database.owner());
    }

    /** Connects as the database's owner. */
    default Connection connect(Database database) throws SQLException {
        return DriverManager.getConnection(
                PostgresUrl.ofPrimary(url(database)).jdbc(), user(database), password(database));
    }
}
