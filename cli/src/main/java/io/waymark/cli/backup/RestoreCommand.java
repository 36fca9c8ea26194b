package io.waymark.cli.backup;

import io.waymark.cli.local.LocalStack;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.FolderLock;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Fills an empty WAYMARK_HOME, and WAYMARK_DB_URL if it is set, from a backup. It starts nothing.")
public final class RestoreCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "What `backup` wrote.")
    private Path file;

    @Option(
            names = "--code-length",
            paramLabel = "N",
            description =
                    "The length of the last codes issued, if they grew after the backup, as they do at each restore.")
    private int lastCodeLength;

    @Override
    public Integer call() throws IOException {
        if (lastCodeLength < 0 || lastCodeLength > ShortCode.MAX_GENERATED_LENGTH) {
            throw new InvalidInputException(
                    "--code-length", "Codes have 1 to " + ShortCode.MAX_GENERATED_LENGTH + " symbols.");
        }
        HomeSettings.refuseOwnUrls(System.getenv());
        Folder home = LocalStack.home();
        try (BackupReader backup = new BackupReader(file);
                FolderLock ignored = LocalStack.tryLock().orElseThrow(() -> Restore.notEmpty(home))) {
            int codeLength = new Restore(backup, home, lastCodeLength, System.err::println).run();
            System.err.printf(
                    """
                    Restored the backup of %s into %s. Start it with ./waymark serve.
                    New codes have %d symbols, so that none repeats a code that was issued since. Everyone must sign in again.
                    Later edits, deletions, takedowns, password changes and revoked keys are undone: tell people that date.
                    """, backup.manifest().takenAt().truncatedTo(ChronoUnit.SECONDS), home.root(), codeLength);
            List<String> unset = HomeSettings.unset(backup.manifest(), System.getenv());
            if (!unset.isEmpty()) {
                System.err.println("The old home ran with these, which are not set here: " + String.join(", ", unset)
                        + ". Their values are in the backup's " + Manifest.ENTRY + ".");
            }
        } catch (SQLException e) {
            throw new StackException("Nothing was restored, since PostgreSQL failed: " + e.getMessage(), e);
        }
        return 0;
    }
}
