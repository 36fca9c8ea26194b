package io.waymark.cli.remote;

import io.waymark.stack.process.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Prints a stream that the API gives behind a cursor. */
public final class CursorStream {
    /** {@code more}: whether to ask again at once. */
    public record Printed(String nextCursor, boolean more) {}

    @Option(names = "--follow", description = "Keep waiting for what comes next.")
    private boolean follow;

    @Option(
            names = "--cursor-file",
            paramLabel = "FILE",
            description = "Go on from where the last run with this file stopped.")
    private @Nullable Path cursorFile;

    public boolean isAsked() {
        return follow || cursorFile != null;
    }

    /** The cursor is saved after its page is printed, so a crash repeats some and loses none. */
    public void run(String start, Function<String, Printed> printPage) throws IOException, InterruptedException {
        String cursor = cursorFile != null && Files.exists(cursorFile)
                ? Files.readString(cursorFile).strip()
                : start;
        while (true) {
            Printed page = printPage.apply(cursor);
            if (System.out.checkError()) {
                return;
            }
            if (cursorFile != null && !page.nextCursor().equals(cursor)) {
                Folder.writePrivate(cursorFile.toAbsolutePath(), page.nextCursor());
            }
            cursor = page.nextCursor();
            if (!page.more()) {
                if (!follow) {
                    return;
                }
                TimeUnit.SECONDS.sleep(1);
            }
        }
    }
}
