package io.waymark.worker;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.RateLimiter;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.jboss.logging.Logger;

/**
 * Runs a service's recurring tasks, each on its own thread, so that one that hangs holds up no other. A task that throws
 * an exception is counted and tried again. One that dies of an {@link Error} fails liveness.
 */
@Singleton
public final class Workers {
    private static final Logger LOG = Logger.getLogger(Workers.class);
    private static final String FAILURES = "waymark.task.failures";
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(2);
    private static final Duration TO_FINISH = Duration.ofSeconds(5);
    private static final double WARNINGS_A_SECOND = 1.0 / 60;

    private record Worker(Thread thread, Semaphore wakeUps) {}

    private final MeterRegistry meters;
    private final List<Worker> workers = new CopyOnWriteArrayList<>();
    private final Map<String, RateLimiter> warnings = new ConcurrentHashMap<>();
    private volatile boolean stopping;

    Workers(MeterRegistry meters) {
        this.meters = meters;
    }

    /** {@code round} does some work and says how long to rest before the next. The first is at once. */
    public void repeat(String task, Supplier<Duration> round) {
        meters.counter(FAILURES, "task", task);
        Semaphore wakeUps = new Semaphore(0);
        Thread thread = new Thread(() -> run(task, round, wakeUps), task);
        thread.setDaemon(true);
        thread.start();
        workers.add(new Worker(thread, wakeUps));
    }

    public void every(String task, Duration rest, Runnable work) {
        repeat(task, () -> {
            work.run();
            return rest;
        });
    }

    /** Repeats a step at once while it says that it found work, and otherwise after the rest. */
    public void drain(String task, Duration rest, BooleanSupplier step) {
        repeat(task, () -> step.getAsBoolean() ? Duration.ZERO : rest);
    }

    /** Ends the task's present or next rest, so that it can poll seldom and still see this replica's work at once. */
    public void wake(String task) {
        for (Worker worker : workers) {
            if (worker.thread().getName().equals(task) && worker.wakeUps().availablePermits() == 0) {
                worker.wakeUps().release();
            }
        }
    }

    /** Counts a failure that will be retried, and now and then logs one. */
    public void failed(String task, Throwable failure) {
        meters.counter(FAILURES, "task", task).increment();
        if (!stopping
                && warnings.computeIfAbsent(task, first -> RateLimiter.create(WARNINGS_A_SECOND))
                        .tryAcquire()) {
            LOG.warnf("The task %s failed, and is retried until it works: %s", task, Throwables.getRootCause(failure));
            LOG.debug("Its stack", failure);
        }
    }

    public boolean stopping() {
        return stopping;
    }

    private void run(String task, Supplier<Duration> round, Semaphore wakeUps) {
        while (!stopping) {
            Duration rest = AFTER_FAILURE;
            try {
                rest = round.get();
            } catch (RuntimeException failure) {
                failed(task, failure);
            }
            boolean unused = Uninterruptibles.tryAcquireUninterruptibly(wakeUps, rest);
        }
    }

    /** Every task is safe to repeat, so one that doesn't finish in time loses nothing. */
    void stop(@Observes ShutdownEvent shutdown) {
        stopping = true;
        workers.forEach(worker -> worker.wakeUps().release());
        Stopwatch waited = Stopwatch.createStarted();
        workers.forEach(
                worker -> Uninterruptibles.joinUninterruptibly(worker.thread(), TO_FINISH.minus(waited.elapsed())));
    }

    @Produces
    @Singleton
    @Liveness
    HealthCheck liveness() {
        return () -> HealthCheckResponse.named("tasks")
                .status(stopping
                        || workers.stream().allMatch(worker -> worker.thread().isAlive()))
                .build();
    }
}
