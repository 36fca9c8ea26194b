package io.waymark.analytics.background;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.jboss.logging.Logger;

/** Runs the service's endless jobs, each on its own thread. A job that fails is tried again; one that dies fails liveness. */
@Singleton
public final class Workers {
    private static final Logger LOG = Logger.getLogger(Workers.class);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(2);
    private static final Duration TO_FINISH = Duration.ofSeconds(5);

    private final MeterRegistry meters;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final CountDownLatch stop = new CountDownLatch(1);

    Workers(MeterRegistry meters) {
        this.meters = meters;
    }

    /** {@code round} does some work and says how long to rest before the next. */
    public void start(String job, Supplier<Duration> round) {
        Counter failures = meters.counter("waymark.analytics.job.failures", "job", job);
        Thread thread = new Thread(() -> repeat(job, round, failures), job);
        thread.setDaemon(true);
        thread.start();
        threads.add(thread);
    }

    public boolean stopping() {
        return stop.getCount() == 0;
    }

    private void repeat(String job, Supplier<Duration> round, Counter failures) {
        Duration rest = Duration.ZERO;
        while (!Uninterruptibles.awaitUninterruptibly(stop, rest)) {
            try {
                rest = round.get();
            } catch (RuntimeException failure) {
                failures.increment();
                LOG.warnf("The %s job failed and will be tried again: %s", job, Throwables.getRootCause(failure));
                LOG.debug("Its stack", failure);
                rest = AFTER_FAILURE;
            }
        }
    }

    /** All work is in transactions, so a job that doesn't finish in time loses nothing. */
    void stop(@Observes ShutdownEvent shutdown) {
        stop.countDown();
        threads.forEach(thread -> Uninterruptibles.joinUninterruptibly(thread, TO_FINISH));
    }

    @Produces
    @Singleton
    @Liveness
    HealthCheck liveness() {
        return () -> HealthCheckResponse.named("jobs")
                .status(threads.stream().allMatch(Thread::isAlive))
                .build();
    }
}
