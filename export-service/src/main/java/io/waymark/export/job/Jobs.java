package io.waymark.export.job;

import io.agroal.api.AgroalDataSource;
import io.waymark.api.problem.ProblemType;
import io.waymark.archive.table.ArchiveJson;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The queue of jobs and their history. */
@Singleton
public final class Jobs {
    private static final int MOST_WAITING = 20;
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMinutes(5);
    private static final String COLUMNS =
            "id, kind, state, attempts, request, result, error, requested_at, finished_at";

    /** Work that only one replica at a time may do. */
    public enum Turn {
        RUNNING_JOBS,
        KEEPING_ARCHIVES,
        KEEPING_DATES
    }

    private final Jdbi database;
    private final Clock clock;

    Jobs(AgroalDataSource own, Clock clock) {
        this.database = Jdbi.create(own);
        this.clock = clock;
    }

    public Job add(String kind, Object request) {
        return query("""
                INSERT INTO job (id, kind, request, requested_at)
                SELECT gen_random_uuid(), ?, ?::jsonb, ? WHERE (SELECT count(*) FROM job WHERE state = 'queued') < ?
                RETURNING\s""" + COLUMNS, kind, json(request), clock.instant(), MOST_WAITING).stream()
                .findFirst()
                .orElseThrow(() -> ProblemType.RATE_LIMITED
                        .with(MOST_WAITING + " jobs are waiting already.")
                        .retryAfter(Duration.ofMinutes(1)));
    }

    /** For schedules, which ask again and again: does nothing while one is on its way, or soon after one failed. */
    public void ensure(String kind, Object request) {
        Instant recently = clock.instant().minus(PAUSE_AFTER_FAILURE);
        if (ofKind(kind).stream()
                .noneMatch(job ->
                        job.isOpen() || (!job.isDone() && job.requestedAt().isAfter(recently)))) {
            add(kind, request);
        }
    }

    /** Newest first. */
    public List<Job> ofKind(String kind) {
        return query("SELECT " + COLUMNS + " FROM job WHERE kind = ? ORDER BY requested_at DESC LIMIT 1000", kind);
    }

    /** Ends the request with 404 if there is none. */
    public Job find(String kind, String id) {
        return query("SELECT " + COLUMNS + " FROM job WHERE kind = ? AND id::text = ?", kind, id).stream()
                .findFirst()
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("There is no such " + kind + ".")
                        .exception());
    }

    public void remove(Job job) {
        database.useHandle(session -> session.execute("DELETE FROM job WHERE id = ?", job.id()));
    }

    /** Does nothing while another replica has the turn. */
    public void inTurn(Turn turn, Runnable work) {
        // Its own connection: the lock lasts for this transaction, and the work's statements must commit meanwhile.
        try (Handle session = database.open()) {
            session.useTransaction(lock -> {
                lock.execute("SET LOCAL idle_in_transaction_session_timeout = 0");
                if (lock.select("SELECT pg_try_advisory_xact_lock(hashtext(?))", turn.name())
                        .mapTo(Boolean.class)
                        .one()) {
                    work.run();
                }
            });
        }
    }

    /** For the holder of the turn: a job found running was left by a replica that died. */
    Optional<Job> startNext() {
        return query("""
                UPDATE job SET state = 'running', attempts = attempts + 1
                WHERE id = (SELECT id FROM job WHERE state IN ('queued', 'running') ORDER BY requested_at LIMIT 1)
                RETURNING\s""" + COLUMNS).stream().findFirst();
    }

    void done(Job job, Object result) {
        database.useHandle(session -> session.execute(
                "UPDATE job SET state = 'done', result = ?::jsonb, finished_at = ? WHERE id = ?",
                json(result),
                clock.instant(),
                job.id()));
    }

    void failed(Job job, String error) {
        database.useHandle(session -> session.execute(
                "UPDATE job SET state = 'failed', error = ?, finished_at = ? WHERE id = ?",
                error,
                clock.instant(),
                job.id()));
    }

    private List<Job> query(String sql, Object... parameters) {
        return database.withHandle(session ->
                session.select(sql, parameters).map((row, context) -> read(row)).list());
    }

    private static Job read(ResultSet row) throws SQLException {
        Timestamp finished = row.getTimestamp(9);
        return new Job(
                row.getObject(1, UUID.class),
                row.getString(2),
                Job.State.valueOf(row.getString(3).toUpperCase(Locale.ROOT)),
                row.getInt(4),
                row.getString(5),
                row.getString(6),
                row.getString(7),
                row.getTimestamp(8).toInstant(),
                finished == null ? null : finished.toInstant());
    }

    private static String json(Object value) {
        return ArchiveJson.MAPPER.valueToTree(value).toString();
    }
}
