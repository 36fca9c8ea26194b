package io.waymark.cli.transfer;

import com.google.common.io.MoreFiles;
import io.waymark.core.input.InvalidInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** The files that a command is given. */
public final class UserFiles {
    private UserFiles() {}

    /** Each is read twice, so a pipe won't do. */
    public static Path readable(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new InvalidInputException("FILE", file + " is not a file that can be read.");
        }
        return file;
    }

    static Path writable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isWritable(folder) || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw new InvalidInputException(
                    "--out", file + " is not a file that can be written. Does its folder exist?");
        }
        return file;
    }

    static Path beside(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    public static boolean isNamedAsJson(Path file) {
        return Set.of("jsonl", "ndjson", "json")
                .contains(MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT));
    }
}
