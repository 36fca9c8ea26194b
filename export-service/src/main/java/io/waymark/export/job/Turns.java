package io.waymark.export.job;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import jakarta.inject.Singleton;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Work that only one replica at a time may do. A replica that hangs or is cut off loses its turn after 30 seconds. */
@Singleton
public final class Turns {
    private static final long RENEW_SECONDS = 5;

    public enum Turn {
        RUNNING_JOBS,
        KEEPING_ARCHIVES,
        KEEPING_DATES
    }

    private final Jdbi database;
    private final ScheduledExecutorService renewals = Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setNameFormat("turns").setDaemon(true).build());

    Turns(Jdbi database) {
        this.database = database;
    }

    /** Does nothing while another replica has the turn. */
    public void take(Turn turn, Runnable work) {
        // Its own connection: the lock lasts for this transaction, and the work's statements must commit meanwhile.
        try (Handle session = database.open()) {
            session.useTransaction(lock -> {
                lock.execute("SET LOCAL idle_in_transaction_session_timeout = '30s'");
                if (lock.select("SELECT pg_try_advisory_xact_lock(hashtext(?))", turn.name())
                        .mapTo(Boolean.class)
                        .one()) {
                    runRenewing(lock, work);
                }
            });
        }
    }

    private void runRenewing(Handle lock, Runnable work) {
        ScheduledFuture<?> renewal = renewals.scheduleWithFixedDelay(
                () -> lock.execute("SELECT 1"), RENEW_SECONDS, RENEW_SECONDS, TimeUnit.SECONDS);
        try {
            work.run();
        } finally {
            renewal.cancel(false);
        }
    }
}
