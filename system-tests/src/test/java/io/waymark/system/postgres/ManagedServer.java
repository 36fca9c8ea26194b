package io.waymark.system.postgres;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.PostgresServer;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Sql;
import io.waymark.testkit.Waymark;
import java.util.Map;

/** A PostgreSQL as a provider hands it out: one database, and one role that can make neither roles nor databases. */
public final class ManagedServer implements AutoCloseable {
    public static final String ROLE = "tenant";

    private final String password = Secrets.randomHex(16);
    private final PostgresServer server = new PostgresServer(
            "postgres",
            Ports.free(),
            new Folder(Tool.keptFolder("managed")),
            Lifetime.ATTACHED,
            password,
            Downloads.of(Waymark.checkout()));

    public ManagedServer() {
        server.start();
        Sql provider = sql("postgres", PostgresServer.SUPERUSER);
        provider.update("CREATE ROLE %s LOGIN PASSWORD '%s'".formatted(ROLE, password));
        provider.update("CREATE DATABASE shop");
        provider.update("GRANT CREATE ON DATABASE shop TO " + ROLE);
        asProvider().update("DROP SCHEMA public");
    }

    public Part part() {
        return server;
    }

    public String url() {
        return "postgresql://" + server.address() + "/shop";
    }

    /** For {@code serve}, with the login in the URL. */
    public Map<String, String> settings() {
        return Map.of("WAYMARK_DB_URL", url().replace("://", "://" + ROLE + ":" + password + "@"));
    }

    /** Every role's. */
    public String password() {
        return password;
    }

    public Sql asProvider() {
        return as(PostgresServer.SUPERUSER);
    }

    public Sql as(String role) {
        return sql("shop", role);
    }

    private Sql sql(String database, String role) {
        return new Sql(() -> PostgresServer.connect(server, database, role, password));
    }

    @Override
    public void close() {
        server.stop();
        Folder.delete(server.dataFolder());
    }
}
