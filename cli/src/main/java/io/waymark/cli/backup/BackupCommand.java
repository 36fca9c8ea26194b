package io.waymark.cli.backup;

import io.waymark.cli.local.LocalStack;
import io.waymark.stack.installation.Database;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.FolderLock;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "backup",
        description = "Writes the databases, secrets, waiting clicks and kept archives of WAYMARK_HOME to one file,"
                + " whether Waymark runs or not.")
public final class BackupCommand implements Callable<Integer> {
    /**
     * A kept salt would let visitor hashes be tested for as long as the backup lasts. A session or a password link may have
     * been ended or used since.
     */
    private static final Set<String> LEFT_OUT = Set.of("visitor_salt", "account_secret");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write. An earlier backup of that name is replaced.")
    private Path out;

    private final Folder home = LocalStack.home();

    @Override
    public Integer call() throws IOException {
        if (!Files.exists(home.root().resolve(HomeFiles.SECRETS))) {
            throw new StackException("There is nothing to back up in " + home.root() + ". Is WAYMARK_HOME right?");
        }
        HomeSettings.refuseOwnUrls(LocalStack.lastSettings().orElse(Map.of()));
        LocalStack stack = LocalStack.find().orElseGet(LocalStack::forOneProcess);
        Optional<Part> stopped = stack.postgres().filter(postgres -> !postgres.isRunning());
        try (BackupWriter backup = new BackupWriter(out)) {
            if (stopped.isPresent()) {
                writeWhileRunning(stopped.get(), stack, backup);
            } else {
                write(stack, backup);
            }
        } catch (SQLException e) {
            throw new StackException("No backup was written, since PostgreSQL failed: " + e.getMessage(), e);
        }
        return 0;
    }

    private void writeWhileRunning(Part postgres, LocalStack stack, BackupWriter backup)
            throws IOException, SQLException {
        if (!Files.exists(home.data(postgres.name()))) {
            throw new StackException(home.root() + " has no databases. If they are on a server, set WAYMARK_DB_URL.");
        }
        try (FolderLock ignored = LocalStack.tryLock()
                .orElseThrow(() -> new StackException("Another command is using " + home.root()
                        + ", and its PostgreSQL is not running. Wait for it, or run ./waymark start postgres."))) {
            Thread onInterrupt = new Thread(postgres::stop);
            Runtime.getRuntime().addShutdownHook(onInterrupt);
            try {
                postgres.start();
                write(stack, backup);
            } finally {
                postgres.stop();
                Runtime.getRuntime().removeShutdownHook(onInterrupt);
            }
        }
    }

    private void write(LocalStack stack, BackupWriter backup) throws IOException, SQLException {
        // A click leaves the spool after it is counted, so the spool goes first. One that is in both counts once.
        HomeFiles files = new HomeFiles(home);
        List<String> saved = files.save(backup, "", "redirect", "redirect/spool");

        Map<Database, Manifest.Contents> databases = new EnumMap<>(Database.class);
        Instant takenAt;
        long links;
        try (Schemas schemas = new Schemas(stack.databases())) {
            takenAt = schemas.of(Database.MAPPING).openedAt();
            for (Database database : Database.values()) {
                databases.put(database, save(schemas.of(database), database, backup));
            }
            links = schemas.of(Database.MAPPING).number("SELECT count(*) FROM link");
        }

        // An archive is in its folder before its job says so.
        saved.addAll(files.save(backup, "export/archives"));
        backup.finish(new Manifest(
                Manifest.FORMAT,
                String.valueOf(BackupCommand.class.getPackage().getImplementationVersion()),
                takenAt,
                databases,
                saved,
                LocalStack.lastSettings().orElse(Map.of())));
        System.err.println("Wrote " + out + ". Links: " + links + ". It holds Waymark's secrets, so keep it private.");
    }

    private static Manifest.Contents save(Schema schema, Database database, BackupWriter backup)
            throws IOException, SQLException {
        String version = schema.version()
                .orElseThrow(() -> new StackException("No backup was written: the " + Schema.name(database)
                        + " database has no tables yet. Start Waymark once."));
        Map<String, List<String>> tables = schema.tables();
        tables.keySet().removeAll(LEFT_OUT);
        for (Map.Entry<String, List<String>> table : tables.entrySet()) {
            schema.copyOut(
                    table.getKey(), table.getValue(), backup.next(Manifest.tableEntry(database, table.getKey())));
        }
        return new Manifest.Contents(version, tables, schema.sequences());
    }
}
