package io.waymark.export.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;

/** Runs jobs one at a time, across all replicas. */
@Singleton
final class JobWorker {
    private static final Logger LOG = Logger.getLogger(JobWorker.class);
    private static final int MOST_ATTEMPTS = 3;

    private final Jobs jobs;

    private final Map<String, Work> byKind;
    private final MeterRegistry metrics;
    private final Workers workers;

    JobWorker(Jobs jobs, @All List<Work> kinds, Workers workers, MeterRegistry metrics) {
        this.workers = workers;
        this.jobs = jobs;

        this.byKind = Maps.uniqueIndex(kinds, Work::kind);
        this.metrics = metrics;
        byKind.keySet().forEach(kind -> metrics.counter("waymark_export_jobs_failed", "kind", kind));
    }

    void start(@Observes StartupEvent start, JobQueue queue) {
        // All share one lease, since a job may depend on an earlier one.
        queue.serve(
                Jobs.TASK,
                Duration.ofSeconds(5),
                () -> jobs.anyOpen() ? List.of("next") : List.of(),
                next -> jobs.startNext().ifPresent(this::run));
    }

    private void run(Job job) {
        if (job.attempts() > MOST_ATTEMPTS) {
            fail(job, "The export service stopped " + MOST_ATTEMPTS + " times while it ran this.");
            return;
        }
        try {
            jobs.done(job, requireNonNull(byKind.get(job.kind())).run(job));
        } catch (InvalidInputException | ProblemException refused) {
            fail(job, String.valueOf(refused.getMessage()));
        } catch (IOException | RuntimeException fault) {
            LOG.errorf(fault, "The %s job %s failed", job.kind(), job.id());
            fail(job, "It failed. The export service's log has the cause.");
        }
    }

    /** A job that a shutdown broke off stays open, for the next start. */
    private void fail(Job job, String error) {
        if (!workers.stopping()) {
            metrics.counter("waymark_export_jobs_failed", "kind", job.kind()).increment();
            jobs.failed(job, error);
        }
    }
}
