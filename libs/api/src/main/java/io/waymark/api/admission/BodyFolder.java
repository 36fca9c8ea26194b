package io.waymark.api.admission;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.waymark.contract.problem.ProblemType;
import io.waymark.platform.SiteSettings;
import io.waymark.platform.admission.FairLimit;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The disk space for bodies that are arriving or waiting for their turn. */
@Singleton
final class BodyFolder {
    private static final long MEGABYTE = 1 << 20;
    private static final long MEGABYTES = 1024;
    private static final long MEGABYTES_FOR_A_WORKSPACE = 256;

    private final Path folder;
    private final FairLimit space = new FairLimit(MEGABYTES * MEGABYTE, MEGABYTES_FOR_A_WORKSPACE * MEGABYTE);

    BodyFolder(SiteSettings site) throws IOException {
        folder = site.dataDir().resolve("bodies");
        // What a killed process left behind holds people's destinations. Release 1.0.0 used the second folder.
        for (Path leftovers : List.of(folder, site.dataDir().resolve("imports"))) {
            if (Files.isDirectory(leftovers)) {
                MoreFiles.deleteDirectoryContents(leftovers, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        }
    }

    /** Ends the request with 429 if the owner has used up its share. */
    void reserve(String owner, long bytes) {
        if (!space.tryAcquire(owner, bytes)) {
            throw ProblemType.RATE_LIMITED
                    .with("Too many uploads are in progress. A replica holds up to " + MEGABYTES_FOR_A_WORKSPACE
                            + " MB for a workspace and " + MEGABYTES + " MB in all. Send fewer at once.")
                    .retryAfter(Duration.ofSeconds(10));
        }
    }

    void release(String owner, long bytes) {
        space.release(owner, bytes);
    }

    Path newFile() throws IOException {
        return Files.createTempFile(Files.createDirectories(folder), "body", null);
    }
}
