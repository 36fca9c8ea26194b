package io.waymark.stack.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** Where a set of parts keep their data, logs and process ids. */
public record Folder(Path root) {
    public Folder {
        root = root.toAbsolutePath().normalize();
    }

    public Path data(String part) {
        return root.resolve(part);
    }

    public Path log(String part) {
        return root.resolve("logs").resolve(part + ".log");
    }

    public PidFile pidFile(String part) {
        return new PidFile(root.resolve("run").resolve(part + ".pid"));
    }

    /** Kills every process that was started from this folder and still runs. */
    public void killAll() {
        list(root.resolve("run")).forEach(file -> new PidFile(file).kill());
    }

    /** The entries of a directory, in order; none if it does not exist. */
    public static List<Path> list(Path directory) {
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void delete(Path tree) {
        Programs.run("rm", "-rf", tree.toAbsolutePath().toString());
    }

    /** Writes a file that only its owner can read, all at once. */
    public static void writePrivate(Path file, String text) {
        try {
            Path directory = Files.createDirectories(requireNonNull(file.getParent()));
            Path draft = Files.writeString(Files.createTempFile(directory, ".", ".tmp"), text);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new StackException("Cannot write " + file + ": " + e, e);
        }
    }
}
