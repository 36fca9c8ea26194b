package io.waymark.tools.release;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import io.waymark.stack.process.Folder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/** A .tar.gz in which equal jars are hard links: the services share most of their libraries. */
final class Tarball implements AutoCloseable {
    /** What the Compose installation's {@code init} leaves in a checkout. */
    private static final Set<String> SECRETS = Set.of(".env", "settings.env");

    private final TarArchiveOutputStream tar;
    private final Map<HashCode, String> jars = new HashMap<>();

    Tarball(Path file) throws IOException {
        // Nearly all of it is compressed already.
        GzipParameters fast = new GzipParameters();
        fast.setCompressionLevel(Deflater.BEST_SPEED);
        tar = new TarArchiveOutputStream(
                new GzipCompressorOutputStream(new BufferedOutputStream(Files.newOutputStream(file)), fast));
        tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
    }

    /** Adds a file, or a folder with all that is in it, under this name. */
    void add(Path path, String name) throws IOException {
        if (Files.isSymbolicLink(path)) {
            addLink(name, TarConstants.LF_SYMLINK, Files.readSymbolicLink(path).toString());
        } else if (Files.isDirectory(path)) {
            for (Path child : Folder.list(path)) {
                if (!SECRETS.contains(String.valueOf(child.getFileName()))) {
                    add(child, name + "/" + child.getFileName());
                }
            }
        } else {
            String twin = name.endsWith(".jar")
                    ? jars.putIfAbsent(MoreFiles.asByteSource(path).hash(Hashing.sha256()), name)
                    : null;
            if (twin == null) {
                addFile(path, name);
            } else {
                addLink(name, TarConstants.LF_LINK, twin);
            }
        }
    }

    private void addFile(Path file, String name) throws IOException {
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setSize(Files.size(file));
        entry.setMode(Files.isExecutable(file) ? 0755 : 0644);
        tar.putArchiveEntry(entry);
        Files.copy(file, tar);
        tar.closeArchiveEntry();
    }

    private void addLink(String name, byte kind, String target) throws IOException {
        TarArchiveEntry entry = new TarArchiveEntry(name, kind);
        entry.setLinkName(target);
        tar.putArchiveEntry(entry);
        tar.closeArchiveEntry();
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }
}
