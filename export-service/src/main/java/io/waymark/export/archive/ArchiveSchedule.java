package io.waymark.export.archive;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import io.waymark.export.job.Job;
import io.waymark.export.job.Jobs;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Keeps a fresh archive, and expires old ones. */
@Singleton
@Startup
final class ArchiveSchedule {
    private final Archives archives;
    private final Jobs jobs;
    private final ArchiveSettings settings;
    private final Clock clock;

    /** Until there is an archive, the service's start. */
    private volatile Instant newest;

    ArchiveSchedule(Archives archives, Jobs jobs, ArchiveSettings settings, Clock clock, MeterRegistry metrics) {
        this.archives = archives;
        this.jobs = jobs;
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

    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void tend() {
        jobs.ofKind(Archives.KIND).stream()
                .filter(Job::isDone)
                .findFirst()
                .ifPresent(job -> newest = job.requestedAt());
        jobs.inTurn(Jobs.Turn.KEEPING_ARCHIVES, () -> {
            List<Job> newestFirst = jobs.ofKind(Archives.KIND);
            if (settings.every().filter(every -> isDue(newestFirst, every)).isPresent()) {
                archives.request();
            }
            expire(newestFirst);
        });
    }

    private boolean isDue(List<Job> newestFirst, Duration every) {
        return newestFirst.stream().filter(Job::isDone).allMatch(job -> isOlder(job, every));
    }

    private void expire(List<Job> newestFirst) {
        Job spared = newestFirst.stream().filter(Job::isDone).findFirst().orElse(null);
        try {
            for (Job job : newestFirst) {
                if (!job.equals(spared) && !job.isOpen() && isOlder(job, settings.keep())) {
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
