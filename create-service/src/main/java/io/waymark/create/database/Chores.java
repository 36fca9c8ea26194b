package io.waymark.create.database;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import org.jboss.logging.Logger;

/** Runs background loops that may block, each on a thread of its own, so that a stuck one holds up no other. */
@Singleton
public final class Chores {
    private static final Logger LOG = Logger.getLogger(Chores.class);

    private final MeterRegistry metrics;
    private final CountDownLatch stopped = new CountDownLatch(1);

    Chores(MeterRegistry metrics) {
        this.metrics = metrics;
    }

    public void every(String name, Duration pause, Runnable chore) {
        drain(name, pause, () -> {
            chore.run();
            return false;
        });
    }

    /** Like {@link #every}, but the caller waits for a first attempt, so that no request comes before it. */
    public void nowAndEvery(String name, Duration pause, Runnable chore) {
        try {
            chore.run();
        } catch (RuntimeException failure) {
            LOG.debugf(failure, "The %s chore failed at start, and runs again at once", name);
        }
        every(name, pause, chore);
    }

    /** Like {@link #every}, but with no pause while the step answers that there is more to do. */
    public void drain(String name, Duration pause, BooleanSupplier step) {
        Thread thread = new Thread(() -> loop(name, pause, step), "waymark-" + name);
        thread.setDaemon(true);
        thread.start();
    }

    void stop(@Observes ShutdownEvent shutdown) {
        stopped.countDown();
    }

    private void loop(String name, Duration pause, BooleanSupplier step) {
        Counter failures = metrics.counter("waymark.chore.failures", "chore", name);
        boolean failing = false;
        boolean more = true;
        while (!Uninterruptibles.awaitUninterruptibly(stopped, more ? Duration.ZERO : pause)) {
            try {
                more = step.getAsBoolean();
                if (failing) {
                    LOG.infof("The %s chore works again", name);
                }
                failing = false;
            } catch (RuntimeException failure) {
                if (!failing && stopped.getCount() > 0) {
                    LOG.warnf("The %s chore failed, and will keep trying: %s", name, Throwables.getRootCause(failure));
                }
                failures.increment();
                failing = true;
                more = false;
            }
        }
    }
}
