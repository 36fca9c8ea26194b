package io.waymark.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.core.input.InvalidInputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.UUID;

/**
 * A batch's unfinished output, and a note of how much of it is whole. Rows reach the disk before the note does, so after
 * a kill the output is cut back to the note and the next part is sent again under the same idempotency key.
 */
final class BatchJournal implements Closeable {
    private static final ObjectMapper JSON = new ObjectMapper();

    record Note(String fingerprint, String runId, long startedAt, int partRows, long rows, long failed, long bytes) {}

    private final Path out;
    private final Path draft;
    private final Path noteFile;
    private final FileChannel channel;
    private Note note;

    /** Starts a batch, or takes up the one that was interrupted, which keeps the size of its parts. */
    BatchJournal(Path out, String fingerprint, int partRows) throws IOException {
        this.out = out;
        this.draft = UserFiles.beside(out, ".part");
        this.noteFile = UserFiles.beside(out, ".progress");
        this.channel = FileChannel.open(draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            throw new InvalidInputException("--out", "Another batch is writing " + out + ".");
        }
        this.note = Files.exists(noteFile)
                ? JSON.readValue(noteFile.toFile(), Note.class)
                : new Note(
                        fingerprint, UUID.randomUUID().toString(), Instant.now().getEpochSecond(), partRows, 0, 0, 0);
        if (!note.fingerprint().equals(fingerprint) || channel.size() < note.bytes()) {
            throw new InvalidInputException(
                    "--out",
                    "An unfinished batch is writing " + out + " from another file, server or options, or " + draft
                            + " was changed. Run it again as it was or, to start anew, delete " + noteFile + ".");
        }
        channel.truncate(note.bytes()).position(note.bytes());
    }

    Note note() {
        return note;
    }

    void append(String text, long rows, long failed) throws IOException {
        ByteBuffer bytes = UTF_8.encode(text);
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
        channel.force(false);
        note = new Note(
                note.fingerprint(),
                note.runId(),
                note.startedAt(),
                note.partRows(),
                note.rows() + rows,
                note.failed() + failed,
                channel.position());
        Path next = UserFiles.beside(noteFile, ".next");
        Files.write(
                next,
                JSON.writeValueAsBytes(note),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE,
                StandardOpenOption.DSYNC);
        Files.move(next, noteFile, StandardCopyOption.ATOMIC_MOVE);
    }

    void finish() throws IOException {
        Files.move(draft, out, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(noteFile);
    }

    /** For a batch that made no link, and so has nothing to resume. */
    void discard() throws IOException {
        Files.delete(draft);
        Files.delete(noteFile);
    }

    /** A batch that was refused before it wrote anything leaves no file behind. */
    @Override
    public void close() throws IOException {
        if (note.bytes() == 0) {
            Files.delete(draft);
        }
        channel.close();
    }
}
