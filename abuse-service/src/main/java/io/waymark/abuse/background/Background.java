package io.waymark.abuse.background;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.waymark.abuse.database.Databases;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Jdbi;

/** Runs the service's recurring work, each task on a thread of its own, so that one that hangs holds up no other. */
@Singleton
public final class Background {
    private static final Logger LOG = Logger.getLogger(Background.class);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(2);

    private final Jdbi database;
    private final MeterRegistry metrics;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CountDownLatch stopping = new CountDownLatch(1);

    Background(Databases databases, MeterRegistry metrics) {
        this.database = databases.own();
        this.metrics = metrics;
    }

    public void every(String name, Duration pause, Runnable task) {
        drain(name, pause, () -> {
            task.run();
            return false;
        });
    }

    /** Repeats a step at once while it says that it found work, and otherwise after the pause. */
    public void drain(String name, Duration pause, BooleanSupplier step) {
        Counter failures = metrics.counter("waymark.abuse.task.failures", "task", name);
        threads.execute(() -> repeat(name, pause, step, failures));
    }

    /** True for only one replica in each interval. */
    public boolean claim(String job, Duration interval) {
        return database.withHandle(sql -> sql.execute("""
                INSERT INTO job (name, claimed_at) VALUES (?, now())
                ON CONFLICT (name) DO UPDATE SET claimed_at = now() WHERE job.claimed_at <= now() - ? * interval '1 millisecond'
                """, job, interval.toMillis())) == 1;
    }

    public boolean isStopping() {
        return stopping.getCount() == 0;
    }

    void stop(@Observes ShutdownEvent stop) {
        stopping.countDown();
        MoreExecutors.shutdownAndAwaitTermination(threads, Duration.ofSeconds(4));
    }

    private void repeat(String name, Duration pause, BooleanSupplier step, Counter failures) {
        Thread.currentThread().setName(name);
        boolean failing = false;
        Duration wait = Duration.ZERO;
        while (!Uninterruptibles.awaitUninterruptibly(stopping, wait)) {
            try {
                wait = step.getAsBoolean() ? Duration.ZERO : pause;
                failing = false;
            } catch (RuntimeException failure) {
                failures.increment();
                if (!failing && !isStopping()) {
                    LOG.warnf(
                            "The task %s failed, and is retried until it works: %s",
                            name, Throwables.getRootCause(failure));
                }
                failing = true;
                wait = PAUSE_AFTER_FAILURE;
            }
        }
    }
}
