package io.waymark.system.postgres;

import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Shape;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.function.Consumer;

/** A request of each service with an API, whose query can be held up by a lock on its table. */
enum StalledRead {
    CREATE(Database.MAPPING, "link", "/api/v1/links?externalId=x", "%external_id = %"),
    ANALYTICS(Database.ANALYTICS, "link_group", "/api/v1/stats/workspace", "SELECT%FROM link_group%"),
    ABUSE(Database.ABUSE, "audit", "/api/v1/abuse/audit", "SELECT%FROM audit%"),
    EXPORT(Database.MAPPING, "link", "/api/v1/exports/links?format=csv", "SELECT%FROM link %ORDER BY%");

    /** Less than what is left of any statement timeout, which would end the query too. */
    static final Duration SOON = Duration.ofSeconds(12);

    private final Database database;
    private final String table;
    private final String path;
    private final String query;

    StalledRead(Database database, String table, String path, String query) {
        this.database = database;
        this.table = table;
        this.path = path;
        this.query = query;
    }

    /** Fails unless the query ends, with the lock still held, once the caller has given up. The service must then answer. */
    void assertEndsAfter(Waymark waymark, Consumer<RawRequest> givingUp) throws SQLException {
        Service service = Service.valueOf(name());
        waymark.as(User.ADMIN).get(path).then().statusCode(200);
        try (Connection holder = waymark.sql(database).connect();
                Statement sql = holder.createStatement()) {
            holder.setAutoCommit(false);
            sql.execute("LOCK TABLE " + table);
            try (RawRequest request = new RawRequest(
                    waymark.service(service), "GET " + path, "Authorization: Bearer " + User.ADMIN.token())) {
                await().until(() -> waiting(waymark, service) == 1);
                givingUp.accept(request);
                await(this + "'s query ends").atMost(SOON).until(() -> waiting(waymark, service) == 0);
            }
        }
        waymark.as(User.ADMIN).get(path).then().statusCode(200);
    }

    private long waiting(Waymark waymark, Service service) {
        return waymark.sql(database)
                .number(
                        """
                SELECT count(*) FROM pg_stat_activity
                WHERE datname = current_database() AND usename = ? AND wait_event_type = 'Lock' AND query LIKE ?""",
                        waymark.installation()
                                .databases()
                                .user(
                                        Waymark.SHAPE == Shape.ONE_PROCESS && database == Database.MAPPING
                                                ? Service.CREATE
                                                : service),
                        query);
    }
}
