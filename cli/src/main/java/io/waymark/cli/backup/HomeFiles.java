package io.waymark.cli.backup;

import static java.util.Objects.requireNonNull;

import io.waymark.stack.process.Folder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The files of a home that can't be made again. */
record HomeFiles(Folder home) {
    static final String SECRETS = "secrets.properties";

    private static final Pattern KEPT = Pattern.compile("secrets\\.properties"
            + "|redirect/(clicks\\.checkpoint|spool/\\d+\\.spool)"
            + "|export/archives/\\w[\\w.-]*(?<!\\.part)");

    static boolean isKept(String path) {
        return KEPT.matcher(path).matches();
    }

    /** Adds those directly in these folders, and gives their paths. The server may remove any of them meanwhile. */
    List<String> save(BackupWriter backup, String... folders) throws IOException {
        List<String> saved = new ArrayList<>();
        for (String folder : folders) {
            for (Path file : Folder.list(home.root().resolve(folder))) {
                String path = home.root().relativize(file).toString();
                if (isKept(path) && copy(file, backup, path)) {
                    saved.add(path);
                }
            }
        }
        return saved;
    }

    void restore(BackupReader backup) throws IOException {
        for (String path : backup.manifest().files()) {
            Path file = home.root().resolve(path);
            Files.createDirectories(
                    requireNonNull(file.getParent()),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            try (InputStream in = backup.open(Manifest.fileEntry(path));
                    FileChannel out = FileChannel.open(
                            file,
                            Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
                            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))) {
                in.transferTo(Channels.newOutputStream(out));
                out.force(true);
            }
        }
    }

    private static boolean copy(Path file, BackupWriter backup, String path) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.transferTo(backup.next(Manifest.fileEntry(path)));
            return true;
        } catch (NoSuchFileException removed) {
            return false;
        }
    }
}
