package io.waymark.platform.location;

import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** What was read from a file, read again when the file changes. A bad file stops a start, and is ignored after it. */
public final class WatchedFile<T> implements Supplier<T> {
    private static final Logger LOG = Logger.getLogger(WatchedFile.class);

    public interface Loader<T> {
        T load(Path file) throws IOException;
    }

    private final Path file;
    private final Loader<T> loader;
    private final AtomicInteger broken = new AtomicInteger();
    private String version;
    private T value;

    public WatchedFile(String setting, Path file, Loader<T> loader) {
        this.file = file;
        this.loader = loader;
        this.version = versionOf(file);
        try {
            this.value = loader.load(file);
        } catch (IOException | RuntimeException unreadable) {
            throw new InvalidInputException(
                    setting, setting + " names " + file + ", which can't be used: " + unreadable);
        }
    }

    /** 1 while the file's last change can't be used. */
    public Number broken() {
        return broken;
    }

    @Override
    public synchronized T get() {
        String now = versionOf(file);
        if (!now.equals(version)) {
            version = now;
            try {
                value = loader.load(file);
                broken.set(0);
                LOG.infof("Read %s again", file);
            } catch (IOException | RuntimeException unreadable) {
                broken.set(1);
                LOG.errorf("%s changed but can't be used, so its earlier content stays in force: %s", file, unreadable);
            }
        }
        return value;
    }

    private static String versionOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
        } catch (IOException missing) {
            return "missing";
        }
    }
}
