package io.waymark.redirect.click;

import com.google.common.base.Strings;
import com.google.common.util.concurrent.RateLimiter;
import java.io.IOException;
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
 * The backlog on disk: numbered files of {@link SpoolFormat}. The reader takes a whole file, which is not written to
 * after that, and deletes it once Kafka has it. So there is no read position to keep: after a crash a file is sent again,
 * and analytics knows its batches by their ids. When the spool is full, new batches are dropped.
 *
 * <p>A folder that was removed is made again. While the disk fails, a bounded number of batches wait in memory.
 */
final class Spool implements Backlog {
    private static final Logger LOG = Logger.getLogger(Spool.class);
    private static final Pattern FILE_NAME = Pattern.compile("\\d{18}\\.spool");
    private static final long FILE_BYTES = 2 << 20;
    private static final long MOST_BYTES_IN_MEMORY = 16 << 20;

    /** So many files stay open until they are sent, and so outlast their removal. */
    private static final int MOST_OPEN_FILES = 4;

    private final Path folder;
    private final long mostBytes;
    private final Losses losses;
    private final Deque<Segment> segments = new ArrayDeque<>();
    private final RateLimiter warnings = RateLimiter.create(1.0 / 60);
    private FileChannel lock;
    private long oldestFileAt = Long.MAX_VALUE;
    private @Nullable Segment writing;
    private @Nullable Segment read;
    private long nextNumber;
    private long bytes;
    private long bytesInMemory;

    Spool(Path folder, long mostBytes, Losses losses) throws IOException {
        this.folder = folder;
        this.mostBytes = mostBytes;
        this.losses = losses;
        this.lock = lock(folder);
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(file -> FILE_NAME.matcher(name(file)).matches())
                    .sorted()
                    .toList()) {
                if (segments.isEmpty()) {
                    oldestFileAt = Files.getLastModifiedTime(file).toMillis();
                }
                segments.add(Segment.OnDisk.existing(file));
                bytes += segments.getLast().bytes;
                nextNumber = Long.parseLong(name(file), 0, 18, 10) + 1;
            }
        }
    }

    @Override
    public synchronized boolean add(Batch batch) {
        byte[] frame = SpoolFormat.frame(batch);
        if (bytes + frame.length > mostBytes) {
            losses.add(Losses.Reason.SPOOL_FULL, batch.clicks());
            return false;
        }
        Segment segment;
        try {
            segment = writeToDisk(frame);
        } catch (IOException | IllegalStateException failure) {
            if (warnings.tryAcquire()) {
                LOG.warnf("The click spool can't be written, so clicks wait in memory: %s", failure);
            }
            if (bytesInMemory + frame.length > MOST_BYTES_IN_MEMORY) {
                losses.add(Losses.Reason.DISK_ERROR, batch.clicks());
                return false;
            }
            segment = writeToMemory(frame);
        }
        segment.bytes += frame.length;
        segment.clicks += batch.clicks();
        bytes += frame.length;
        return true;
    }

    @Override
    public List<Batch> read() {
        Segment oldest = takeOldest();
        if (oldest == null) {
            return List.of();
        }
        try {
            SpoolFormat.Contents contents = SpoolFormat.read(oldest.read());
            long found = contents.batches().stream().mapToLong(Batch::clicks).sum();
            long lost = Math.max(contents.lostClicks(), oldest.clicks - found);
            if (lost > 0) {
                losses.add(Losses.Reason.SPOOL_DAMAGED, lost);
            }
            return contents.batches();
        } catch (IOException failure) {
            LOG.warnf("A spool file can't be read. If it is still there, the next start tries again: %s", failure);
            losses.add(Losses.Reason.SPOOL_DAMAGED, Math.max(1, oldest.clicks));
            forgetRead();
            oldest.close();
            return List.of();
        }
    }

    @Override
    public void removeRead() {
        Segment sent = forgetRead();
        if (sent != null) {
            sent.delete();
        }
    }

    /** Outside the lock, so that a slow disk doesn't hold up the writer. */
    @Override
    public void sync() {
        segments().forEach(Segment::sync);
    }

    @Override
    public synchronized long bytes() {
        return bytes;
    }

    @Override
    public synchronized long inheritedSince() {
        return oldestFileAt;
    }

    @Override
    public synchronized void close() {
        writing = null;
        for (Segment segment : segments) {
            if (segment instanceof Segment.InMemory) {
                losses.add(Losses.Reason.SHUTDOWN, segment.clicks);
            }
            segment.sync();
            segment.close();
        }
        try {
            lock.close();
        } catch (IOException failure) {
            LOG.warnf("The spool's lock can't be released: %s", failure);
        }
    }

    private Segment writeToDisk(byte[] frame) throws IOException {
        if (!Files.exists(folder.resolve("lock"))) {
            if (writing instanceof Segment.OnDisk) {
                stopWriting();
            }
            lock.close();
            lock = lock(folder);
            LOG.warnf("%s was removed, and is made again", folder);
        }
        if (writing instanceof Segment.OnDisk file && file.bytes < FILE_BYTES) {
            try {
                file.append(frame);
                return file;
            } catch (IOException failure) {
                stopWriting();
                throw failure;
            }
        }
        Segment file = Segment.OnDisk.create(
                folder.resolve(Strings.padStart(String.valueOf(nextNumber++), 18, '0') + ".spool"));
        try {
            file.append(frame);
        } catch (IOException failure) {
            file.delete();
            throw failure;
        }
        return startWriting(file);
    }

    private Segment writeToMemory(byte[] frame) {
        Segment.InMemory memory = writing instanceof Segment.InMemory last && last.bytes < FILE_BYTES
                ? last
                : startWriting(new Segment.InMemory());
        memory.append(frame);
        bytesInMemory += frame.length;
        return memory;
    }

    private <S extends Segment> S startWriting(S segment) {
        stopWriting();
        segments.add(segment);
        writing = segment;
        return segment;
    }

    private void stopWriting() {
        if (writing != null && segments.size() > MOST_OPEN_FILES) {
            writing.close();
        }
        writing = null;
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
            bytesInMemory -= forgotten instanceof Segment.InMemory ? forgotten.bytes : 0;
            read = null;
        }
        return forgotten;
    }

    private synchronized List<Segment> segments() {
        return List.copyOf(segments);
    }

    private static FileChannel lock(Path folder) throws IOException {
        FileChannel lock = FileChannel.open(
                Files.createDirectories(folder).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new IllegalStateException(
                    "Another process uses " + folder + ". Give each replica its own WAYMARK_DATA_DIR.");
        }
        return lock;
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
