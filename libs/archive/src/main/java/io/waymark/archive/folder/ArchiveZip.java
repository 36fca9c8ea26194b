package io.waymark.archive.folder;

import com.google.common.collect.Iterables;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** An archive as one file. The manifest goes last, so a file that was cut off unpacks to no archive. */
public final class ArchiveZip {
    private ArchiveZip() {}

    /** Leaves the stream open. */
    public static void pack(Archive archive, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        for (String name : Iterables.concat(archive.manifest().sha256().keySet(), List.of(Manifest.FILE))) {
            zip.setLevel(name.endsWith(".gz") ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(name));
            Files.copy(archive.folder().resolve(name), zip);
            zip.closeEntry();
        }
        zip.finish();
        zip.flush();
    }

    public static Archive unpack(InputStream in, Path emptyFolder) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(in))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    Path file = Manifest.inside(emptyFolder, entry.getName());
                    Files.createDirectories(file.getParent());
                    Files.copy(zip, file);
                }
            }
        }
        return Archive.open(emptyFolder);
    }
}
