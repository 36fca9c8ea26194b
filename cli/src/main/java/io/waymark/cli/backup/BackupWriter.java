package io.waymark.cli.backup;

import static java.util.Objects.requireNonNull;

import io.waymark.stack.process.StackException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a backup that only its owner can read. It gets its name once it is whole and on the disk. */
final class BackupWriter implements AutoCloseable {
    private final Path file;
    private final Path folder;
    private final Path draft;
    private final FileChannel channel;
    private final ZipOutputStream zip;
    private final OutputStream rows;

    BackupWriter(Path target) throws IOException {
        file = target.toAbsolutePath();
        if (Files.exists(file) && !isEmptyFile(file) && !BackupReader.isMarked(file)) {
            throw new StackException(file + " exists and is not a Waymark backup, so it was not replaced.");
        }
        folder = requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            throw new StackException("There is no folder " + folder + " to write the backup in.");
        }
        draft = Files.createTempFile(folder, ".waymark-backup", ".part");
        draft.toFile().deleteOnExit();
        channel = FileChannel.open(draft, StandardOpenOption.WRITE);
        zip = new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
        // The server shares the processor, and the snapshots are held for as long as this takes.
        zip.setLevel(Deflater.BEST_SPEED);
        zip.putNextEntry(new ZipEntry(Manifest.MARK));
        rows = new BufferedOutputStream(zip, 1 << 16);
    }

    /** As mktemp leaves one. */
    private static boolean isEmptyFile(Path file) throws IOException {
        return Files.isRegularFile(file) && Files.size(file) == 0;
    }

    /** Ends the entry before. The caller doesn't close the stream. */
    OutputStream next(String entry) throws IOException {
        rows.flush();
        zip.putNextEntry(new ZipEntry(entry));
        return rows;
    }

    void finish(Manifest manifest) throws IOException {
        next(Manifest.ENTRY)
                .write(Manifest.JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
        rows.flush();
        zip.finish();
        zip.flush();
        channel.force(true);
        zip.close();
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel names = FileChannel.open(folder)) {
            names.force(true);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
    }
}
