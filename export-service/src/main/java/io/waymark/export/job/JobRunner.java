package io.waymark.export.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import io.waymark.api.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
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
final class JobRunner {
    private static final Logger LOG = Logger.getLogger(JobRunner.class);
    private static final int MOST_ATTEMPTS = 3;

    private final Jobs jobs;
    private final Turns turns;
    private final Map<String, Work> byKind;
    private final MeterRegistry metrics;
    private final Workers workers;

    JobRunner(Jobs jobs, Turns turns, @All List<Work> kinds, Workers workers, MeterRegistry metrics) {
        this.workers = workers;
        this.jobs = jobs;
        this.turns = turns;
        this.byKind = Maps.uniqueIndex(kinds, Work::kind);
        this.metrics = metrics;
        byKind.keySet().forEach(kind -> metrics.counter("waymark_export_jobs_failed", "kind", kind));
    }

    void start(@Observes StartupEvent start) {
        workers.every(Jobs.TASK, Duration.ofSeconds(5), () -> turns.take(Turns.Turn.RUNNING_JOBS, this::runNext));
    }

    /** One job a turn, so that a replica which lost its turn meanwhile starts no other. */
    private void runNext() {
        jobs.startNext().ifPresent(job -> {
            run(job);
            workers.wake(Jobs.TASK);
        });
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
