package io.waymark.system.deploy;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.PostgresServer;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.stream.Stream;

/** A PostgreSQL of its own that insists on TLS, set up by the shipped roles.sql as an operator would. */
final class OperatorsPostgres implements AutoCloseable {
    private final Secrets secrets;
    private final PostgresServer server;

    OperatorsPostgres(Folder folder, ServerCertificate tls) throws IOException {
        secrets = new Secrets(folder);
        server = new PostgresServer(
                "postgres",
                Ports.free(),
                folder,
                Lifetime.ATTACHED,
                secrets.get("postgres"),
                Downloads.of(Waymark.checkout()));
        server.start();
        ProcessBuilder psql = new ProcessBuilder(
                Programs.require("psql"),
                "--no-psqlrc",
                "--host=127.0.0.1",
                "--port=" + server.port(),
                "--username=postgres",
                "--file=" + Waymark.checkout().resolve("deploy/postgres/roles.sql"));
        psql.environment().put("PGPASSWORD", secrets.get("postgres"));
        Stream.of(Service.values())
                .forEach(service -> psql.environment().put(service + "_DB_PASSWORD", password(service)));
        Programs.run(psql);

        Files.copy(tls.certificate(), server.cluster().resolve("server.crt"));
        Files.copy(tls.key(), server.cluster().resolve("server.key"));
        Files.writeString(server.cluster().resolve("postgresql.auto.conf"), "ssl = on\n");
        Files.writeString(server.cluster().resolve("pg_hba.conf"), "hostssl all all 127.0.0.1/32 scram-sha-256\n");
        server.restart();
    }

    String url(Database database) {
        return "postgresql://" + server.address() + "/" + name(database) + "?sslmode=verify-full";
    }

    String password(Service service) {
        return secrets.get(service.role());
    }

    void execute(Service as, Database database, String statement) throws SQLException {
        try (Connection connection = PostgresServer.connect(server, name(database), as.role(), password(as));
                Statement sql = connection.createStatement()) {
            sql.execute(statement);
        }
    }

    private static String name(Database database) {
        return "waymark_" + database.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public void close() {
        server.stop();
    }
}
