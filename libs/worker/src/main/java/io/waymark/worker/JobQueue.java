package io.waymark.worker;

import com.google.common.collect.Comparators;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/**
 * The one way to claim durable background work. A job and its progress are a row in its feature's own table, so any
 * replica can open one that another began, whatever its release. A replica works on a job only while it holds the job's
 * lease. One that dies or hangs loses the lease, so every step must be safe to repeat.
 */
@Singleton
public final class JobQueue {
    private static final Duration LEASE = Duration.ofSeconds(15);
    private static final Duration RENEW_EVERY = Duration.ofSeconds(3);
    private static final Duration LONGEST_RETRY = Duration.ofMinutes(5);

    private static final String CLAIM = """
            INSERT INTO job_lease AS lease (name, holder, held_until) VALUES (:name, :holder, now() + :lease * interval '1 ms')
            ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until
            WHERE lease.held_until <= now() AND (lease.done_at IS NULL OR lease.done_at <= now() - :interval * interval '1 ms')""";

    private final Jdbi database;
    private final Workers workers;
    private final Set<UUID> held = ConcurrentHashMap.newKeySet();

    JobQueue(Jdbi database, Workers workers) {
        this.database = database;
        this.workers = workers;
    }

    void start(@Observes StartupEvent start) {
        workers.every("leases", RENEW_EVERY, () -> held.forEach(this::renew));
    }

    /**
     * Gives each open job of a kind one step in turn, so that a large one starves no other.
     *
     * @param open the ids of the jobs that may run now
     * @param step must look at its job again, since another replica may have finished it meanwhile
     */
    public <T> void serve(String kind, Duration pollEvery, Supplier<List<T>> open, Consumer<T> step) {
        workers.drain(kind, pollEvery, () -> {
            boolean worked = false;
            RuntimeException failure = null;
            for (T id : open.get()) {
                try {
                    worked |= !workers.stopping() && tryRun(kind + " " + id, () -> step.accept(id));
                } catch (RuntimeException failed) {
                    failure = failed;
                }
            }
            if (failure != null) {
                throw failure;
            }
            return worked;
        });
    }

    /** Has this replica look for open jobs of a kind now. */
    public void wake(String kind) {
        workers.wake(kind);
    }

    /** False, with nothing done, while another replica holds the job. */
    public boolean tryRun(String job, Runnable work) {
        return runIfDue(job, Duration.ZERO, work);
    }

    /** Runs a recurring job if no replica has finished it within the interval. After a failure it is due again sooner. */
    public boolean runIfDue(String job, Duration interval, Runnable work) {
        UUID holder = UUID.randomUUID();
        int claimed = database.withHandle(sql -> sql.createUpdate(CLAIM)
                .bind("name", job)
                .bind("holder", holder)
                .bind("lease", LEASE.toMillis())
                .bind("interval", interval.toMillis())
                .execute());
        if (claimed == 0) {
            return false;
        }
        held.add(holder);
        boolean done = false;
        try {
            work.run();
            done = true;
        } finally {
            held.remove(holder);
            release(holder, interval, done);
        }
        return true;
    }

    private void release(UUID holder, Duration interval, boolean done) {
        database.useHandle(sql -> {
            if (interval.isZero()) {
                sql.execute("DELETE FROM job_lease WHERE holder = ?", holder);
            } else {
                sql.execute(
                        """
                        UPDATE job_lease SET holder = NULL, held_until = now() + ? * interval '1 ms',
                            done_at = CASE WHEN ? THEN now() ELSE done_at END
                        WHERE holder = ?""", done ? 0 : Comparators.min(interval, LONGEST_RETRY).toMillis(), done, holder);
            }
        });
    }

    private void renew(UUID holder) {
        database.useHandle(sql -> sql.execute(
                "UPDATE job_lease SET held_until = now() + ? * interval '1 ms' WHERE holder = ?",
                LEASE.toMillis(),
                holder));
    }
}
