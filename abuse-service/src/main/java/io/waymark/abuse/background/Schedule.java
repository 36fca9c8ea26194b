package io.waymark.abuse.background;

import com.google.common.collect.Comparators;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jdbi.v3.core.Jdbi;

/** Periodic jobs that one replica does for all. */
@Singleton
public final class Schedule {
    /** How long a replica has to finish a job. If it crashes or fails, the job is taken again after this. */
    private static final Duration LEASE = Duration.ofMinutes(5);

    private final Jdbi database;

    Schedule(Jdbi database) {
        this.database = database;
    }

    public void runIfDue(String job, Duration interval, Runnable work) {
        int claimed = database.withHandle(sql -> sql.execute(
                """
                INSERT INTO job (name) VALUES (?)
                ON CONFLICT (name) DO UPDATE SET claimed_at = now(), finished = false
                WHERE job.claimed_at <= now() - CASE WHEN job.finished THEN ? ELSE ? END * interval '1 millisecond'
                """, job, interval.toMillis(), Comparators.min(interval, LEASE).toMillis()));
        if (claimed == 1) {
            work.run();
            database.useHandle(sql -> sql.execute("UPDATE job SET finished = true WHERE name = ?", job));
        }
    }
}
