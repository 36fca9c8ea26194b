package io.waymark.create.storage;

import com.google.common.base.Preconditions;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Runs the jobs that go through links a page at a time. A page commits with its job's progress, so any replica can carry
 * on after a crash.
 */
@Singleton
public final class PagedJobs {
    /**
     * One kind of job.
     *
     * @param task the name of its work in logs and metrics
     * @param cleaner likewise, of the task that drops finished jobs from the table
     * @param pause between looks for a job, while there is none
     * @param due a query for the ids of the jobs whose turn it is: one for each workspace or asker, so that none starves
     */
    public record Kind(String table, String task, String cleaner, Duration pause, String due) {}

    private final Database database;
    private final Workers workers;
    private final JobQueue queue;

    PagedJobs(Database database, Workers workers, JobQueue queue) {
        this.database = database;
        this.workers = workers;
        this.queue = queue;
    }

    public void serve(Kind kind, Consumer<UUID> step) {
        queue.serve(
                kind.task(),
                kind.pause(),
                () -> SqlValues.list(database.queryAndWait(kind.due()), row -> row.getUUID(0)),
                step);
        workers.every(
                kind.cleaner(),
                Duration.ofHours(1),
                () -> database.queryAndWait(
                        "DELETE FROM " + kind.table() + " WHERE finished_at < now() - interval '30 days'"));
    }

    /**
     * Stores a step's progress, by a statement that matches the job only as the step found it. If it matches nothing, the
     * transaction rolls back: a step that outlived its lease could undo later work.
     */
    public static Uni<Void> advance(SqlClient tx, String statement, Tuple values) {
        return tx.preparedQuery(statement)
                .execute(values)
                .invoke(rows -> Preconditions.checkState(rows.rowCount() == 1, "Another replica has taken this step"))
                .replaceWithVoid();
    }
}
