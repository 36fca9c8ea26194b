package io.waymark.archive.folder;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;

/**
 * Files are written to a folder inside the archive and then moved up, so a failure leaves the earlier archive whole, and
 * logs stay where they are. A move that was interrupted is finished by whoever next opens the archive.
 */
final class Staging {
    private static final String WRITING = ".writing";
    private static final String READY = ".ready";

    private Staging() {}

    static Path begin(Path archive) throws IOException {
        finish(archive);
        discard(archive);
        return Files.createDirectories(archive.resolve(WRITING));
    }

    static void discard(Path archive) throws IOException {
        Archive.delete(archive.resolve(WRITING));
    }

    static void commit(Path archive, Manifest next) throws IOException {
        Set<String> ours = earlierFiles(archive);
        for (String name : next.sha256().keySet()) {
            if (!ours.contains(name) && Files.exists(archive.resolve(name))) {
                throw new InvalidInputException(
                        "out",
                        archive.resolve(name)
                                + " would be overwritten, and is no part of an archive. Choose another folder.");
            }
        }
        Files.move(archive.resolve(WRITING), archive.resolve(READY), StandardCopyOption.ATOMIC_MOVE);
        finish(archive);
    }

    static void finish(Path archive) throws IOException {
        Path ready = archive.resolve(READY);
        if (Files.exists(ready.resolve(Manifest.FILE))) {
            Set<String> names = Manifest.read(ready).sha256().keySet();
            for (String stale : Sets.difference(earlierFiles(archive), names)) {
                Files.deleteIfExists(Manifest.inside(archive, stale));
            }
            for (String name : Iterables.concat(names, List.of(Manifest.FILE))) {
                if (Files.exists(Manifest.inside(ready, name))) {
                    Files.createDirectories(archive.resolve(name).getParent());
                    Files.move(ready.resolve(name), archive.resolve(name), StandardCopyOption.ATOMIC_MOVE);
                }
            }
        }
        Archive.delete(ready);
    }

    private static Set<String> earlierFiles(Path archive) throws IOException {
        return Files.exists(archive.resolve(Manifest.FILE))
                ? Manifest.read(archive).sha256().keySet()
                : Set.of();
    }
}
