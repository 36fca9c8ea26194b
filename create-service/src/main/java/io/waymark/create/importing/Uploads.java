package io.waymark.create.importing;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.api.problem.ProblemType;
import io.waymark.platform.SiteSettings;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/** Holds a few uploads at a time on disk, where they can be read twice. */
@Singleton
final class Uploads {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(45);
    /** Each has a worker thread, and batches need those too. */
    static final int MOST_WAITING = 16;

    interface Use<T> {
        T apply(Path file) throws IOException;
    }

    private final Path folder;
    private final Semaphore admitted;
    private final Semaphore running;
    private final Counter shed;

    @Inject
    Uploads(SiteSettings site, ImportSettings settings, MeterRegistry metrics) {
        this(site.dataDir().resolve("imports"), settings.concurrency(), metrics);
    }

    Uploads(Path folder, int concurrency, MeterRegistry metrics) {
        this.folder = folder;
        this.admitted = new Semaphore(concurrency + MOST_WAITING);
        this.running = new Semaphore(concurrency, true);
        this.shed = metrics.counter("waymark.imports.shed");
    }

    /** What a killed process left behind holds people's destinations. */
    void discardLeftovers(@Observes StartupEvent start) throws IOException {
        if (Files.isDirectory(folder)) {
            MoreFiles.deleteDirectoryContents(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    <T> T hold(InputStream body, Use<T> use) throws IOException {
        requirePlace(admitted.tryAcquire());
        try {
            requirePlace(Uninterruptibles.tryAcquireUninterruptibly(running, LONGEST_WAIT));
            try {
                return spool(body, use);
            } finally {
                running.release();
            }
        } finally {
            admitted.release();
        }
    }

    private void requirePlace(boolean found) {
        if (!found) {
            shed.increment();
            throw ProblemType.RATE_LIMITED
                    .with("Other imports are running. Try again shortly.")
                    .retryAfter(Duration.ofSeconds(10));
        }
    }

    private <T> T spool(InputStream body, Use<T> use) throws IOException {
        Path file = Files.createTempFile(Files.createDirectories(folder), "upload", null);
        try (OutputStream out = Files.newOutputStream(file)) {
            body.transferTo(out);
            return use.apply(file);
        } finally {
            Files.delete(file);
        }
    }
}
