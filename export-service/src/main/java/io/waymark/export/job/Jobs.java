package io.waymark.export.job;

import io.waymark.archive.table.ArchiveJson;
import io.waymark.contract.problem.ProblemType;
import io.waymark.worker.JobQueue;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** The queue of jobs and their history. */
@Singleton
public final class Jobs {
    private static final int MOST_WAITING = 20;
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMinutes(5);
    private static final String UNLESS_TAKEN_OVER = " WHERE id = ? AND attempts = ?";
    static final String TASK = "jobs";

    private final Jdbi database;
    private final JobQueue queue;
    private final Clock clock;

    Jobs(Jdbi database, JobQueue queue, Clock clock) {
        this.database = database;
        this.queue = queue;
        this.clock = clock;
    }

    public Job add(String kind, Object request) {
        Job job = query("""
                INSERT INTO job (id, kind, request, requested_at)
                SELECT gen_random_uuid(), ?, ?::jsonb, ? WHERE (SELECT count(*) FROM job WHERE state = 'queued') < ?
                RETURNING *""", kind, json(request), clock.instant(), MOST_WAITING).stream()
                .findFirst()
                .orElseThrow(() -> ProblemType.RATE_LIMITED
                        .with(MOST_WAITING + " jobs are waiting already.")
                        .retryAfter(Duration.ofMinutes(1)));
        queue.wake(TASK);
        return job;
    }

    /** For schedules, which ask again and again: does nothing while one is on its way, or soon after one failed. */
    public void ensure(String kind, Object request) {
        List<Job> lately = query(
                "SELECT * FROM job WHERE kind = ? AND state <> 'done' AND (finished_at IS NULL OR finished_at > ?) LIMIT 1",
                kind,
                clock.instant().minus(PAUSE_AFTER_FAILURE));
        if (lately.isEmpty()) {
            add(kind, request);
        }
    }

    /** The newest thousand, newest first. */
    public List<Job> ofKind(String kind) {
        return query("SELECT * FROM job WHERE kind = ? ORDER BY requested_at DESC LIMIT 1000", kind);
    }

    boolean anyOpen() {
        return !query("SELECT * FROM job WHERE finished_at IS NULL LIMIT 1").isEmpty();
    }

    public boolean anyOpen(String kind) {
        return !query("SELECT * FROM job WHERE kind = ? AND finished_at IS NULL LIMIT 1", kind)
                .isEmpty();
    }

    public Optional<Job> newestDone(String kind) {
        return query("SELECT * FROM job WHERE kind = ? AND state = 'done' ORDER BY requested_at DESC LIMIT 1", kind)
                .stream()
                .findFirst();
    }

    /** The oldest thousand that are done or failed, and were asked for before a time. */
    public List<Job> finishedAndOlder(String kind, Instant time) {
        return query("""
                SELECT * FROM job WHERE kind = ? AND finished_at IS NOT NULL AND requested_at < ?
                ORDER BY requested_at LIMIT 1000""", kind, time);
    }

    /** Ends the request with 404 if there is none. */
    public Job find(String kind, String id) {
        return query("SELECT * FROM job WHERE kind = ? AND id::text = ?", kind, id).stream()
                .findFirst()
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("There is no such " + kind + ".")
                        .exception());
    }

    public void remove(Job job) {
        database.useHandle(session -> session.execute("DELETE FROM job WHERE id = ?", job.id()));
    }

    /** For the holder of the lease: a job found running was left by a replica that died or hangs. */
    Optional<Job> startNext() {
        return query("""
                UPDATE job SET state = 'running', attempts = attempts + 1
                WHERE id = (SELECT id FROM job WHERE state IN ('queued', 'running') ORDER BY requested_at LIMIT 1)
                RETURNING *""").stream().findFirst();
    }

    void done(Job job, Object result) {
        database.useHandle(session -> session.execute(
                "UPDATE job SET state = 'done', result = ?::jsonb, finished_at = ?" + UNLESS_TAKEN_OVER,
                json(result),
                clock.instant(),
                job.id(),
                job.attempts()));
    }

    void failed(Job job, String error) {
        database.useHandle(session -> session.execute(
                "UPDATE job SET state = 'failed', error = ?, finished_at = ?" + UNLESS_TAKEN_OVER,
                error,
                clock.instant(),
                job.id(),
                job.attempts()));
    }

    private List<Job> query(String sql, Object... parameters) {
        return database.withHandle(session -> session.select(sql, parameters)
                .map(ConstructorMapper.of(Job.class))
                .list());
    }

    private static String json(Object value) {
        return ArchiveJson.MAPPER.valueToTree(value).toString();
    }
}
