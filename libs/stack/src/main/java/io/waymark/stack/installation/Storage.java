package io.waymark.stack.installation;

import io.waymark.stack.process.StackException;
import io.waymark.stack.server.PostgresServer;
import io.waymark.stack.server.Servers;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaFuture;

/** What one installation keeps on the servers. Its name starts every database name, topic and Redis key. */
public record Storage(Servers servers, String name) implements Databases {
    public String databaseName(Database database) {
        return name + "_" + database.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String url(Database database) {
        return "postgresql://" + servers.postgres().address() + "/" + databaseName(database);
    }

    @Override
    public String user(Service service) {
        return service.role();
    }

    @Override
    public String password(Service service) {
        return servers.secrets().get("role." + service.role());
    }

    /** Connects with no more rights than the service has. */
    public Connection connect(Database database, Service as) throws SQLException {
        return PostgresServer.connect(servers.postgres(), databaseName(database), as.role(), password(as));
    }

    /** With a role for each service. */
    @Override
    public void create() {
        try (Connection connection = servers.connectAsSuperuser("postgres");
                Statement sql = connection.createStatement()) {
            for (Service service : Service.values()) {
                if (!service.databases().isEmpty()
                        && isEmpty(sql, "SELECT FROM pg_roles WHERE rolname = '" + service.role() + "'")) {
                    sql.execute("CREATE ROLE %s LOGIN PASSWORD '%s'".formatted(service.role(), password(service)));
                }
            }
            for (Database database : Database.values()) {
                if (isEmpty(sql, "SELECT FROM pg_database WHERE datname = '" + databaseName(database) + "'")) {
                    sql.execute("CREATE DATABASE %s OWNER %s"
                            .formatted(databaseName(database), database.owner().role()));
                }
            }
        } catch (SQLException e) {
            throw new StackException("Cannot create the databases: " + e.getMessage(), e);
        }
    }

    /** Drops the databases and topics. Redis evicts the keys by itself. */
    void drop() {
        try (Connection connection = servers.connectAsSuperuser("postgres");
                Statement sql = connection.createStatement();
                Admin kafka = servers.kafkaAdmin()) {
            for (Database database : Database.values()) {
                sql.execute("DROP DATABASE IF EXISTS " + databaseName(database) + " WITH (FORCE)");
            }
            List<String> topics = join(kafka.listTopics().names()).stream()
                    .filter(topic -> topic.startsWith(name + "."))
                    .toList();
            join(kafka.deleteTopics(topics).all().thenApply(nothing -> true));
        } catch (SQLException e) {
            throw new StackException("Cannot drop the databases of " + name + ": " + e.getMessage(), e);
        }
    }

    private static <T> T join(KafkaFuture<T> future) {
        return future.toCompletionStage().toCompletableFuture().join();
    }

    private static boolean isEmpty(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            return !rows.next();
        }
    }
}
