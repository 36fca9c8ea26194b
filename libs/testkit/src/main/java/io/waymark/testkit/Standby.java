package io.waymark.testkit;

import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.server.PostgresServer;
import io.waymark.stack.server.Servers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** A streaming replica of the tests' PostgreSQL, made from a base backup. */
public final class Standby implements AutoCloseable {
    private final Storage storage;
    private final PostgresServer server;

    Standby(Installation installation) {
        storage = installation.storage();
        Servers servers = storage.servers();
        if (!(servers.postgres() instanceof PostgresServer primary)) {
            throw new IllegalStateException("A standby copies the primary's files, which a container does not share.");
        }
        int port = Ports.free();
        server = new PostgresServer(
                "standby-" + port,
                port,
                installation.folder(),
                Lifetime.ATTACHED,
                servers.postgresPassword(),
                TestServers.get().downloads());
        try {
            copyFrom(primary);
        } catch (SQLException | IOException e) {
            throw new IllegalStateException("Cannot take a base backup", e);
        }
        server.start();
    }

    /** Done by hand, because the PostgreSQL from Maven has no pg_basebackup. */
    private void copyFrom(PostgresServer primary) throws SQLException, IOException {
        Path data = Files.createDirectories(server.cluster());
        try (Connection connection = storage.servers().connectAsSuperuser("postgres");
                Statement sql = connection.createStatement()) {
            sql.execute("SELECT pg_backup_start('standby', true)");
            for (Path entry : Folder.list(primary.cluster())) {
                if (!entry.endsWith("pg_wal")) {
                    // cp complains of files that vanish while it runs; replay does not need those.
                    Programs.succeeds(List.of("cp", "-R", entry.toString(), data.toString()));
                }
            }
            try (ResultSet backup = sql.executeQuery("SELECT labelfile FROM pg_backup_stop(false)")) {
                backup.next();
                Files.writeString(data.resolve("backup_label"), backup.getString(1));
            }
        }
        Files.createDirectories(data.resolve("pg_wal"));
        Files.createFile(data.resolve("standby.signal"));
        Files.writeString(
                data.resolve("postgresql.auto.conf"),
                "primary_conninfo = 'host=%s port=%d user=%s password=%s'%n"
                        .formatted(
                                Part.HOST,
                                primary.port(),
                                PostgresServer.SUPERUSER,
                                storage.servers().postgresPassword()));
        Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwx------"));
    }

    public Part server() {
        return server;
    }

    /** In the form of {@code WAYMARK_MAPPING_DB_URL}. */
    public String url(Database database) {
        return "postgresql://" + server.address() + "/" + storage.databaseName(database);
    }

    public Sql sql(Database database) {
        return new Sql(() -> PostgresServer.connect(
                server,
                storage.databaseName(database),
                PostgresServer.SUPERUSER,
                storage.servers().postgresPassword()));
    }

    /** Makes the replica fall behind while it goes on answering. */
    public void pauseReplay() {
        sql(Database.MAPPING).update("SELECT pg_wal_replay_pause()");
        await().until(() -> sql(Database.MAPPING)
                .value("SELECT pg_get_wal_replay_pause_state()")
                .equals("paused"));
    }

    public void resumeReplay() {
        sql(Database.MAPPING).update("SELECT pg_wal_replay_resume()");
    }

    @Override
    public void close() {
        server.stop();
        Folder.delete(server.dataFolder());
    }
}
