package io.waymark.create.campaign;

import com.google.common.base.Preconditions;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.problem.ProblemException;
import io.waymark.create.database.Database;
import io.waymark.create.database.Rows;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Change;
import io.waymark.create.link.Link;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.listing.Cursor;
import io.waymark.create.listing.LinkQuery;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes campaign jobs a step at a time, in turn, so that a large one starves no other. A step's progress commits with its
 * changes, so any replica can carry on after a crash. The jobs of one campaign run in the order asked.
 */
@Singleton
final class JobRunner {
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final int STEP = 1_000;
    private static final String LEASE = """
            UPDATE campaign_job SET lease_until = now() + interval '20 seconds' WHERE id = (
                SELECT id FROM campaign_job AS job
                WHERE state = 'running' AND lease_until <= now() AND NOT EXISTS (
                    SELECT FROM campaign_job AS earlier WHERE earlier.state = 'running' AND earlier.created_at < job.created_at
                        AND earlier.workspace = job.workspace AND earlier.campaign = job.campaign)
                ORDER BY lease_until LIMIT 1 FOR UPDATE SKIP LOCKED)
            RETURNING *""";
    private static final String ADVANCE = """
            UPDATE campaign_job SET processed = processed + $3, changed = changed + $4, next_page = $5::text, lease_until = now(),
                state = CASE WHEN $5::text IS NULL THEN 'done' ELSE state END, finished_at = CASE WHEN $5::text IS NULL THEN now() END
            WHERE id = $1 AND processed = $2 AND state = 'running'""";

    private final Database database;
    private final LinkChanges changes;
    private final Clock clock;

    JobRunner(Database database, LinkChanges changes, Clock clock) {
        this.database = database;
        this.changes = changes;
        this.clock = clock;
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.drain("campaign", PAUSE, this::stepAnyJob);
        workers.every(
                "old-jobs",
                Duration.ofHours(1),
                () -> database.queryAndWait("DELETE FROM campaign_job WHERE finished_at < now() - interval '30 days'"));
    }

    private boolean stepAnyJob() {
        Optional<Row> job = Rows.first(database.queryAndWait(LEASE), Function.identity());
        job.ifPresent(row -> step(row)
                .onFailure(ProblemException.class)
                .recoverWithUni(refusal -> fail(row, refusal))
                .await()
                .indefinitely());
        return job.isPresent();
    }

    private Uni<Void> step(Row job) {
        CampaignAction action = CampaignAction.named(job.getString("action")).orElseThrow();
        Actor owner = new Actor(job.getString("asked_by"), job.getString("workspace"));
        LinkQuery query = new LinkQuery(job.getString("workspace"))
                .campaign(job.getString("campaign"))
                .after(Cursor.decode(job.getString("next_page")));
        Instant now = clock.instant();
        return database.read(client -> query.page(client, STEP))
                .chain(page -> changes.apply(
                        page.items().stream().map(Link::id).toList(),
                        owner,
                        link -> action.applyTo(link, now),
                        (tx, changed) -> advance(tx, job, changed, page.nextCursor())))
                .replaceWithVoid();
    }

    private static Uni<Void> advance(SqlClient tx, Row job, List<Change> changed, @Nullable String nextPage) {
        long happened = changed.stream()
                .filter(change -> change.happened() && !change.staysDisabled())
                .count();
        return tx.preparedQuery(ADVANCE)
                .execute(Tuple.of(job.getUUID("id"), job.getLong("processed"), changed.size(), happened, nextPage))
                // Rolls back: a step that outlived its lease could undo the work of a later job.
                .invoke(rows -> Preconditions.checkState(rows.rowCount() == 1, "Another replica has taken this step"))
                .replaceWithVoid();
    }

    private Uni<Void> fail(Row job, ProblemException refusal) {
        return database.query(
                        "UPDATE campaign_job SET state = 'failed', detail = $2, finished_at = now() WHERE id = $1",
                        Tuple.of(job.getUUID("id"), refusal.problem().detail()))
                .replaceWithVoid();
    }
}
