package io.waymark.export.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import io.waymark.api.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;

/** Runs jobs one at a time, across all replicas. */
@Singleton
final class JobRunner {
    private static final Logger LOG = Logger.getLogger(JobRunner.class);
    private static final int MOST_ATTEMPTS = 3;

    private final Jobs jobs;
    private final Map<String, Work> byKind;
    private final MeterRegistry metrics;
    private volatile boolean stopping;

    JobRunner(Jobs jobs, @All List<Work> kinds, MeterRegistry metrics) {
        this.jobs = jobs;
        this.byKind = Maps.uniqueIndex(kinds, Work::kind);
        this.metrics = metrics;
        byKind.keySet().forEach(kind -> metrics.counter("waymark_export_jobs_failed", "kind", kind));
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void runNext() {
        jobs.inTurn(Jobs.Turn.RUNNING_JOBS, () -> jobs.startNext().ifPresent(this::run));
    }

    void stop(@Observes ShutdownEvent shutdown) {
        stopping = true;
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
        if (!stopping) {
            metrics.counter("waymark_export_jobs_failed", "kind", job.kind()).increment();
            jobs.failed(job, error);
        }
    }
}
