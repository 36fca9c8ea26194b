package io.waymark.redirect.click;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The backlog on disk: numbered files of {@link SpoolFormat}. The reader takes a whole file, closing it first if it is
 * the one being written, and deletes it once Kafka has it. So there is no read position to keep: after a crash a file
 * is sent again, and analytics knows its batches by their ids. When the spool is full, new batches are dropped.
 */
final class Spool implements Backlog {
    private static final Logger LOG = Logger.getLogger(Spool.class);
    private static final Pattern FILE_NAME = Pattern.compile("\\d{18}\\.spool");
    private static final long FILE_BYTES = 2 << 20;

    private static final class Segment {
        final Path path;
        long bytes;
        boolean synced;

        Segment(Path path, long bytes) {
            this.path = path;
            this.bytes = bytes;
        }
    }

    private final Path folder;
    private final long mostBytes;
    private final Losses losses;
    private final FileChannel lock;
    private final Deque<Segment> segments = new ArrayDeque<>();
    private @Nullable FileChannel writing;
    private @Nullable Segment read;
    private long nextNumber;
    private long bytes;

    Spool(Path folder, long mostBytes, Losses losses) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.mostBytes = mostBytes;
        this.losses = losses;
        this.lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            throw new IllegalStateException(
                    "Another process uses " + folder + ". Give each replica its own WAYMARK_DATA_DIR.");
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(file -> FILE_NAME.matcher(name(file)).matches())
                    .sorted()
                    .toList()) {
                segments.add(new Segment(file, Files.size(file)));
                bytes += segments.getLast().bytes;
                nextNumber = Long.parseLong(name(file), 0, 18, 10) + 1;
            }
        }
    }

    @Override
    public synchronized boolean add(Batch batch) {
        ByteBuffer frame = SpoolFormat.frame(batch);
        if (bytes + frame.limit() > mostBytes) {
            losses.add(Losses.Reason.SPOOL_FULL, batch.clicks());
            return false;
        }
        try {
            FileChannel file = fileToWrite();
            Segment last = segments.getLast();
            // By position, so that the next frame overwrites whatever a failed write left.
            while (frame.hasRemaining()) {
                file.write(frame, last.bytes + frame.position());
            }
            last.bytes += frame.limit();
            last.synced = false;
            bytes += frame.limit();
            return true;
        } catch (IOException failure) {
            losses.add(Losses.Reason.DISK_ERROR, batch.clicks());
            return false;
        }
    }

    @Override
    public List<Batch> read() {
        Segment oldest = takeOldest();
        if (oldest == null) {
            return List.of();
        }
        try (InputStream file = Files.newInputStream(oldest.path)) {
            SpoolFormat.Contents contents = SpoolFormat.read(file.readNBytes(Ints.saturatedCast(oldest.bytes)));
            if (contents.lostClicks() > 0) {
                losses.add(Losses.Reason.SPOOL_DAMAGED, contents.lostClicks());
            }
            return contents.batches();
        } catch (IOException failure) {
            LOG.warnf("%s can't be read, and is left for the next start: %s", oldest.path, failure);
            forgetRead();
            return List.of();
        }
    }

    @Override
    public void removeRead() {
        Segment sent = forgetRead();
        try {
            if (sent != null) {
                Files.deleteIfExists(sent.path);
            }
        } catch (IOException failure) {
            LOG.warnf("A spool file that was sent can't be deleted: %s", failure);
        }
    }

    /** Outside the lock, so that a slow disk doesn't hold up the writer. */
    @Override
    public void sync() {
        for (Path path : takeUnsynced()) {
            try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
                file.force(true);
            } catch (IOException failure) {
                LOG.warnf("%s can't be synced to disk: %s", path, failure);
            }
        }
    }

    @Override
    public synchronized long bytes() {
        return bytes;
    }

    @Override
    public void close() {
        stopWriting();
        sync();
        closeOrWarn(lock);
    }

    private FileChannel fileToWrite() throws IOException {
        if (writing == null || segments.getLast().bytes >= FILE_BYTES) {
            stopWriting();
            Path path = folder.resolve(Strings.padStart(String.valueOf(nextNumber++), 18, '0') + ".spool");
            writing = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            segments.add(new Segment(path, 0));
        }
        return writing;
    }

    private synchronized @Nullable Segment takeOldest() {
        if (segments.size() == 1) {
            stopWriting();
        }
        read = segments.peek();
        return read;
    }

    private synchronized @Nullable Segment forgetRead() {
        Segment forgotten = read;
        if (forgotten != null) {
            bytes -= segments.remove().bytes;
            read = null;
        }
        return forgotten;
    }

    private synchronized List<Path> takeUnsynced() {
        List<Segment> unsynced =
                segments.stream().filter(segment -> !segment.synced).toList();
        unsynced.forEach(segment -> segment.synced = true);
        return unsynced.stream().map(segment -> segment.path).toList();
    }

    private synchronized void stopWriting() {
        if (writing != null) {
            closeOrWarn(writing);
            writing = null;
        }
    }

    private static void closeOrWarn(FileChannel file) {
        try {
            file.close();
        } catch (IOException failure) {
            LOG.warnf("A spool file can't be closed: %s", failure);
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
