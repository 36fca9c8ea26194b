package io.waymark.export.archive;

import com.google.common.collect.Comparators;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.export.job.Job;
import io.waymark.export.job.Jobs;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a fresh archive, and expires old ones. */
@Singleton
final class ArchiveSchedule {
    private static final Duration LOOK_EVERY = Duration.ofSeconds(10);

    private final Archives archives;
    private final Jobs jobs;
    private final JobQueue queue;
    private final ArchiveSettings settings;
    private final Clock clock;

    /** Until there is an archive, the service's start. */
    private volatile Instant newest;

    ArchiveSchedule(
            Archives archives,
            Jobs jobs,
            JobQueue queue,
            ArchiveSettings settings,
            Clock clock,
            MeterRegistry metrics) {
        this.archives = archives;
        this.jobs = jobs;
        this.queue = queue;
        this.settings = settings;
        this.clock = clock;
        this.newest = clock.instant();
        Gauge.builder(
                        "waymark_archive_age_seconds",
                        () -> Duration.between(newest, clock.instant()).toSeconds())
                .register(metrics);
        Gauge.builder(
                        "waymark_archive_interval_seconds",
                        () -> settings.every().orElse(Duration.ZERO).toSeconds())
                .register(metrics);
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.every("archives", Comparators.min(LOOK_EVERY, settings.every().orElse(LOOK_EVERY)), this::tend);
    }

    private void tend() {
        jobs.newestDone(Archives.KIND).ifPresent(job -> newest = job.requestedAt());
        queue.tryRun("archives", () -> {
            // In this order, or one that is finished in between could be the newest and not be spared.
            List<Job> old = jobs.finishedAndOlder(Archives.KIND, clock.instant().minus(settings.keep()));
            Job latest = archives.newestComplete()
                    .or(() -> jobs.newestDone(Archives.KIND))
                    .orElse(null);
            if (settings.every()
                    .filter(every -> latest == null || isOlder(latest, every))
                    .isPresent()) {
                archives.request();
            }
            expire(old, latest);
        });
    }

    private void expire(List<Job> old, @Nullable Job spared) {
        try {
            for (Job job : old) {
                if (!job.equals(spared)) {
                    archives.remove(job);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private boolean isOlder(Job job, Duration age) {
        return job.requestedAt().plus(age).isBefore(clock.instant());
    }
}
