package io.waymark.cli.backup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.waymark.cli.local.LocalStack;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Databases;
import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fills an empty home from a backup. The tables are made by the migrations up to the backup's own version, and the next
 * start runs the rest. After a failure or Ctrl-C the home and its databases are empty again.
 */
final class Restore {
    private static final Set<String> NOT_DATA = Set.of(LocalStack.LOCK, "lost+found");

    private final BackupReader backup;
    private final Folder home;
    private final int lastCodeLength;
    private final Consumer<String> progress;

    private volatile @Nullable LocalStack stack;
    private volatile @Nullable Schemas loading;
    private volatile boolean serverWasEmpty;
    private boolean settled;

    Restore(BackupReader backup, Folder home, int lastCodeLength, Consumer<String> progress) {
        this.lastCodeLength = lastCodeLength;
        this.backup = backup;
        this.home = home;
        this.progress = progress;
    }

    static StackException notEmpty(Folder home) {
        return new StackException(home.root() + " is not empty, and a restore replaces nothing."
                + " Stop Waymark and move that folder away, or name another in WAYMARK_HOME.");
    }

    /** Gives the length of new codes. */
    int run() throws IOException, SQLException {
        if (!contents().isEmpty()) {
            throw notEmpty(home);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::undo));
        try {
            // First, or the stack would make secrets of its own.
            new HomeFiles(home).restore(backup);
            LocalStack target = LocalStack.forOneProcess();
            stack = target;
            target.postgres().ifPresent(Part::start);
            target.databases().create();
            requireEmpty(target.databases());
            serverWasEmpty = target.postgres().isEmpty();

            progress.accept("Making the tables");
            // With the question mark, Flyway stops at its last migration if it has none of that version.
            target.migrate(Maps.transformValues(backup.manifest().databases(), contents -> contents.version() + "?"));
            progress.accept("Loading the rows");
            int codeLength = load(target.databases());
            target.postgres().ifPresent(Part::stop);
            return codeLength;
        } finally {
            undo();
        }
    }

    private static void requireEmpty(Databases databases) throws SQLException {
        try (Schemas schemas = new Schemas(databases)) {
            for (Database database : Database.values()) {
                if (!schemas.of(database).isEmpty()) {
                    throw new StackException(
                            "The schema waymark_" + Schema.name(database)
                                    + " is not empty, and a restore replaces nothing. Name another database in WAYMARK_DB_URL.");
                }
            }
        }
    }

    private int load(Databases databases) throws IOException, SQLException {
        try (Schemas schemas = new Schemas(databases)) {
            loading = schemas;
            for (Database database : Database.values()) {
                load(schemas.of(database), database);
            }
            int codeLength = AfterRestore.apply(schemas, backup.manifest(), lastCodeLength);
            commit(schemas);
            return codeLength;
        }
    }

    private void load(Schema schema, Database database) throws IOException, SQLException {
        Manifest.Contents contents =
                requireNonNull(backup.manifest().databases().get(database));
        if (!schema.version().orElse("").equals(contents.version())) {
            throw backup.newer(backup.manifest().release());
        }
        Set<String> tables = schema.tables().keySet();
        // Migrations add rows too.
        schema.truncate(tables);
        for (String table : tables) {
            List<String> columns = contents.tables().get(table);
            if (columns != null) {
                try (InputStream rows = backup.open(Manifest.tableEntry(database, table))) {
                    schema.copyIn(table, columns, rows);
                }
            }
        }
        for (Map.Entry<String, Long> sequence : contents.sequences().entrySet()) {
            schema.setSequence(sequence.getKey(), sequence.getValue());
        }
        for (String table : contents.tables().keySet()) {
            if (!tables.contains(table)) {
                progress.accept("No migration makes the table " + table + ", so its rows stay in the backup only.");
            }
        }
    }

    private synchronized void commit(Schemas schemas) throws SQLException {
        schemas.commit();
        settled = true;
    }

    /** Also runs as the program ends, beside whatever the restore was doing. */
    private synchronized void undo() {
        if (settled) {
            return;
        }
        settled = true;
        ChildProcess.launchNoMore();
        LocalStack target = stack;
        if (target != null) {
            target.postgres().ifPresent(Part::stop);
            home.killAll();
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            if (serverWasEmpty) {
                empty(target.databases());
            }
        }
        contents().forEach(Folder::delete);
    }

    private void empty(Databases databases) {
        try {
            Schemas unfinished = loading;
            if (unfinished != null) {
                unfinished.close();
            }
            try (Schemas schemas = new Schemas(databases)) {
                for (Database database : Database.values()) {
                    schemas.of(database).dropEverything();
                }
                schemas.commit();
            }
        } catch (SQLException e) {
            progress.accept("Drop the tables in the waymark_* schemas before you try again: " + e.getMessage());
        }
    }

    private List<Path> contents() {
        return Folder.list(home.root()).stream()
                .filter(entry -> !NOT_DATA.contains(String.valueOf(entry.getFileName())))
                .toList();
    }
}
