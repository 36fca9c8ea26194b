package io.waymark.stack.server;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** PostgreSQL with its default durability: every commit is synced to disk. */
public final class PostgresServer extends ChildProcess {
    public static final String SUPERUSER = "postgres";

    private final String password;
    private final Downloads downloads;

    public PostgresServer(
            String name, int port, Folder folder, Lifetime lifetime, String password, Downloads downloads) {
        super(name, port, folder, lifetime);
        this.password = password;
        this.downloads = downloads;
    }

    public static Connection connect(Part server, String database, String user, String password) throws SQLException {
        return DriverManager.getConnection(
                "jdbc:postgresql://" + server.address() + "/" + database + "?loginTimeout=20", user, password);
    }

    /** PostgreSQL's own data directory. */
    public Path cluster() {
        return dataFolder().resolve("data");
    }

    @Override
    protected ProcessBuilder command() throws IOException {
        Path programs = PostgresPrograms.forData(cluster(), downloads);
        if (!Files.exists(cluster())) {
            initialize(programs);
        }
        // Left by a crash. It would block the start if its process id were in use again.
        Files.deleteIfExists(cluster().resolve("postmaster.pid"));
        return program(
                programs,
                "postgres",
                "-D",
                cluster().toString(),
                "-h",
                HOST,
                "-p",
                Integer.toString(port()),
                "--unix_socket_directories=",
                "--max_connections=400",
                "--shared_buffers=256MB",
                "--max_wal_size=2GB",
                "--wal_keep_size=128MB",
                "--log_min_error_statement=panic",
                "--log_error_verbosity=terse");
    }

    private void initialize(Path programs) throws IOException {
        Path draft = dataFolder().resolve("data.partial");
        Path passwordFile = dataFolder().resolve("password");
        Folder.delete(draft);
        Folder.writePrivate(passwordFile, password);
        Programs.run(program(
                programs,
                "initdb",
                "-D",
                draft.toString(),
                "--username=" + SUPERUSER,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C"));
        Files.delete(passwordFile);
        Files.move(draft, cluster());
    }

    private ProcessBuilder program(Path programs, String name, String... arguments) {
        List<String> command = new ArrayList<>(PostgresPrograms.withoutRoot(programs, dataFolder()));
        command.add(programs.resolve(name).toString());
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(dataFolder().toFile());
        builder.environment().put("LC_ALL", "C");
        return builder;
    }

    @Override
    protected boolean answers() {
        try (Connection connection = connect(this, "postgres", SUPERUSER, password)) {
            return connection.isValid(5);
        } catch (SQLException notYet) {
            return false;
        }
    }

    /** TERM would wait for every client to leave. */
    @Override
    protected String stopSignal() {
        return "INT";
    }
}
