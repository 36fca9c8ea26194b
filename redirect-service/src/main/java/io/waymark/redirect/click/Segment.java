package io.waymark.redirect.click;

import com.google.common.primitives.Ints;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A stretch of the {@link Spool}: frames that are appended, and later read all at once. */
abstract sealed class Segment {
    long bytes;

    /** Zero for a file of an earlier process. */
    long clicks;

    abstract void append(byte[] frame) throws IOException;

    abstract byte[] read() throws IOException;

    void sync() {}

    void close() {}

    void delete() {}

    /** Stands in for a file while the disk fails. */
    static final class InMemory extends Segment {
        private final ByteArrayOutputStream frames = new ByteArrayOutputStream();

        @Override
        void append(byte[] frame) {
            frames.writeBytes(frame);
        }

        @Override
        byte[] read() {
            return frames.toByteArray();
        }
    }

    /** While it is open, it can be read even if someone has removed its file. */
    static final class OnDisk extends Segment {
        private static final Logger LOG = Logger.getLogger(Segment.class);

        private final Path path;
        private volatile @Nullable RandomAccessFile open;
        private volatile boolean synced;

        private OnDisk(Path path) {
            this.path = path;
        }

        static OnDisk existing(Path path) throws IOException {
            OnDisk segment = new OnDisk(path);
            segment.bytes = Files.size(path);
            return segment;
        }

        static OnDisk create(Path path) throws IOException {
            OnDisk segment = new OnDisk(Files.createFile(path));
            segment.open = new RandomAccessFile(path.toFile(), "rw");
            return segment;
        }

        @Override
        void append(byte[] frame) throws IOException {
            RandomAccessFile file = open;
            if (file == null) {
                throw new IOException(path + " is closed");
            }
            file.write(frame);
            synced = false;
        }

        /** Up to {@code bytes}, which leaves out whatever a failed write left. */
        @Override
        byte[] read() throws IOException {
            RandomAccessFile file = open;
            if (file == null) {
                try (InputStream in = Files.newInputStream(path)) {
                    return in.readNBytes(Ints.saturatedCast(bytes));
                }
            }
            byte[] contents = new byte[Ints.saturatedCast(Math.min(bytes, file.length()))];
            file.seek(0);
            file.readFully(contents);
            return contents;
        }

        @Override
        void sync() {
            if (synced) {
                return;
            }
            synced = true;
            try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
                file.force(true);
            } catch (IOException failure) {
                LOG.warnf("%s can't be synced to disk: %s", path, failure);
            }
        }

        @Override
        void close() {
            RandomAccessFile file = open;
            open = null;
            try {
                if (file != null) {
                    file.close();
                }
            } catch (IOException failure) {
                LOG.warnf("%s can't be closed: %s", path, failure);
            }
        }

        @Override
        void delete() {
            close();
            try {
                Files.deleteIfExists(path);
            } catch (IOException failure) {
                LOG.warnf("A spool file can't be deleted: %s", failure);
            }
        }
    }
}
