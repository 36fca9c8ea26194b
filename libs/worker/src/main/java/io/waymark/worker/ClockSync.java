package io.waymark.worker;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.base.Ticker;
import com.google.common.util.concurrent.Uninterruptibles;
import io.quarkus.runtime.StartupEvent;
import io.waymark.platform.ClockSkew;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/**
 * Makes the service's {@link Clock} the time of its own database, so that a machine with a wrong clock wipes nothing
 * early and stores no wrong time. There is no safe guess before the first reading, so start-up waits for it.
 */
@Singleton
final class ClockSync {
    private static final Logger LOG = Logger.getLogger(ClockSync.class);
    private static final Duration INTERVAL = Duration.ofSeconds(10);
    /** Less than the chart's start-up probe allows, so that the log says why the service stopped. */
    private static final Duration START_LIMIT = Duration.ofMinutes(2);

    private static final Duration START_RETRY = Duration.ofSeconds(1);
    private static final int QUERY_SECONDS = 5;
    /** The quickest answer sets the precision, and the first on a connection is slow. */
    private static final int READINGS = 3;

    private final DatabaseTime time = new DatabaseTime(Ticker.systemTicker());

    @Produces
    @Singleton
    Clock clock() {
        return time.withZone(ZoneOffset.UTC);
    }

    /** After the settings are checked, and before anything that asks the time. */
    void start(@Observes @Priority(10) StartupEvent start, Jdbi jdbi, ClockSkew skew, Workers workers) {
        awaitFirstReading(jdbi);
        skew.compareWith(time.instant());
        workers.every("clock", INTERVAL, () -> {
            jdbi.useHandle(this::read);
            skew.compareWith(time.instant());
        });
    }

    private void awaitFirstReading(Jdbi jdbi) {
        Stopwatch waited = Stopwatch.createStarted();
        for (boolean first = true; ; first = false) {
            try {
                jdbi.useHandle(this::read);
                return;
            } catch (JdbiException failure) {
                if (waited.elapsed().compareTo(START_LIMIT) > 0) {
                    throw new IllegalStateException("The service can't start without its database's time.", failure);
                }
                if (first) {
                    LOG.warnf("Waiting for the database, to read its time: %s", Throwables.getRootCause(failure));
                }
                Uninterruptibles.sleepUninterruptibly(START_RETRY);
            }
        }
    }

    private void read(Handle handle) {
        for (int i = 0; i < READINGS; i++) {
            time.read(() -> handle.select("SELECT clock_timestamp()")
                    .setQueryTimeout(QUERY_SECONDS)
                    .mapTo(OffsetDateTime.class)
                    .one()
                    .toInstant());
        }
    }
}
