package io.waymark.create.campaign;

import com.google.common.base.Preconditions;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.link.Link;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Change;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.listing.LinkQuery;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Takes campaign jobs a step at a time, in turn, so that a large one starves no other. A step's progress commits with its
 * changes, so any replica can carry on after a crash. The jobs of one campaign run in the order asked.
 */
@Singleton
final class CampaignWorker {
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final int STEP = 1_000;
    private static final String READY = """
            from CampaignJobRow job where state = 'running' and leaseUntil <= ?1 and not exists (
                select 1 from CampaignJobRow earlier
                where earlier.state = 'running' and earlier.createdAt < job.createdAt
                    and earlier.workspace = job.workspace and earlier.campaign = job.campaign)
            order by leaseUntil""";
    private static final String ADVANCE = """
            UPDATE campaign_job SET processed = processed + $3, changed = changed + $4, next_page = $5::text, lease_until = now(),
                state = CASE WHEN $5::text IS NULL THEN 'done' ELSE state END, finished_at = CASE WHEN $5::text IS NULL THEN now() END
            WHERE id = $1 AND processed = $2 AND state = 'running'""";

    private final Database database;
    private final LinkChanges changes;
    private final Clock clock;

    CampaignWorker(Database database, LinkChanges changes, Clock clock) {
        this.database = database;
        this.changes = changes;
        this.clock = clock;
    }

    void start(@Observes StartupEvent start, Workers workers, JobQueue queue) {
        queue.serve("campaign", PAUSE, this::nextOfEachWorkspace, this::step);
        workers.every(
                "old-jobs",
                Duration.ofHours(1),
                () -> database.writeEntities(() -> CampaignJobRow.delete(
                                "finishedAt < ?1", clock.instant().minus(Duration.ofDays(30))))
                        .await()
                        .indefinitely());
    }

    /** A workspace with many jobs gets no more turns than one with a single job. */
    private List<UUID> nextOfEachWorkspace() {
        Set<String> served = new HashSet<>();
        return database
                .readEntities(() -> CampaignJobRow.<CampaignJobRow>find(READY, clock.instant())
                        .range(0, 9_999)
                        .list())
                .await()
                .indefinitely()
                .stream()
                .filter(job -> served.add(job.workspace))
                .map(job -> job.id)
                .toList();
    }

    private void step(UUID id) {
        CampaignJobRow job = database.readEntities(() -> CampaignJobRow.<CampaignJobRow>findById(id))
                .await()
                .indefinitely();
        if (job.state.equals("running")) {
            changeNextPage(job)
                    .onFailure(ProblemException.class)
                    .recoverWithUni(refusal -> fail(job, refusal))
                    .await()
                    .indefinitely();
        }
    }

    private Uni<Void> changeNextPage(CampaignJobRow job) {
        CampaignAction action = CampaignAction.named(job.action).orElseThrow();
        Actor owner = new Actor(job.askedBy, job.workspace, false);
        LinkQuery query = new LinkQuery(job.workspace).campaign(job.campaign).after(Cursor.decode(job.nextPage));
        Instant now = clock.instant();
        return database.read(client -> query.page(client, STEP))
                .chain(page -> changes.apply(
                        page.items().stream().map(Link::name).toList(),
                        owner,
                        link -> action.applyTo(link, now),
                        (tx, changed) -> advance(tx, job, changed, page.nextCursor())))
                .replaceWithVoid();
    }

    private static Uni<Void> advance(
            SqlClient tx, CampaignJobRow job, List<Change> changed, @Nullable String nextPage) {
        long happened = changed.stream()
                .filter(change -> change.happened() && !change.staysDisabled())
                .count();
        return tx.preparedQuery(ADVANCE)
                .execute(Tuple.of(job.id, job.processed, changed.size(), happened, nextPage))
                // Rolls back: a step that outlived its lease could undo the work of a later job.
                .invoke(rows -> Preconditions.checkState(rows.rowCount() == 1, "Another replica has taken this step"))
                .replaceWithVoid();
    }

    private Uni<Void> fail(CampaignJobRow job, ProblemException refusal) {
        return database.writeEntities(() -> CampaignJobRow.update(
                        "state = 'failed', detail = ?1, finishedAt = ?2 where id = ?3",
                        refusal.problem().detail(),
                        clock.instant(),
                        job.id))
                .replaceWithVoid();
    }
}
