package io.waymark.cli.backup;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.stack.installation.Database;
import io.waymark.stack.process.StackException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/** A backup that has been read once to its end and found whole. */
final class BackupReader implements AutoCloseable {
    private final Path file;
    private final ZipFile zip;
    private final Manifest manifest;

    BackupReader(Path file) throws IOException {
        this.file = file;
        if (!Files.exists(file)) {
            throw refusal("does not exist");
        }
        if (!isMarked(file)) {
            throw refusal("is not a Waymark backup");
        }
        try {
            zip = new ZipFile(file.toFile());
        } catch (ZipException | EOFException noDirectory) {
            throw refusal("is cut off, or damaged at its end");
        }
        try {
            manifest = readManifest();
            verifyContents();
        } catch (IOException | RuntimeException e) {
            zip.close();
            throw e;
        }
    }

    /** Whether the file starts as a backup does. */
    static boolean isMarked(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (ZipInputStream start = new ZipInputStream(Files.newInputStream(file))) {
            ZipEntry first = start.getNextEntry();
            return first != null && first.getName().equals(Manifest.MARK);
        } catch (ZipException | EOFException | IllegalArgumentException foreign) {
            return false;
        }
    }

    Manifest manifest() {
        return manifest;
    }

    InputStream open(String entry) throws IOException {
        return zip.getInputStream(zip.getEntry(entry));
    }

    StackException newer(String release) {
        return refusal("was made by a newer Waymark (" + release + "). Restore it with that release or a later one");
    }

    private Manifest readManifest() throws IOException {
        verify(Manifest.ENTRY);
        try (InputStream in = open(Manifest.ENTRY)) {
            JsonNode json = Manifest.JSON.readTree(in);
            if (json.path("format").asInt() > Manifest.FORMAT) {
                throw newer(json.path("release").asText());
            }
            return Manifest.JSON.treeToValue(json, Manifest.class);
        } catch (JacksonException unreadable) {
            throw damaged(Manifest.ENTRY + " can't be read");
        }
    }

    private void verifyContents() throws IOException {
        for (String path : manifest.files()) {
            if (!HomeFiles.isKept(path)) {
                throw damaged(path + " is no file of a home");
            }
            verify(Manifest.fileEntry(path));
        }
        for (Database database : Database.values()) {
            Manifest.Contents contents = manifest.databases().get(database);
            if (contents == null || !contents.version().matches("\\d{1,9}")) {
                throw damaged("it has no version of the " + Schema.name(database) + " database");
            }
            for (String table : contents.tables().keySet()) {
                verify(Manifest.tableEntry(database, table));
            }
        }
    }

    /** ZipFile checks no checksum by itself. */
    private void verify(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw damaged(name + " is missing");
        }
        try (CheckedInputStream in = new CheckedInputStream(open(name), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw damaged(name + " fails its checksum");
            }
        } catch (ZipException | EOFException unreadable) {
            throw damaged(name + " can't be read");
        }
    }

    private StackException damaged(String how) {
        return refusal("is damaged: " + how);
    }

    private StackException refusal(String why) {
        return new StackException(file + " " + why + ". Nothing was restored.");
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
