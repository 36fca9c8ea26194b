package io.waymark.create.campaign;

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
import io.waymark.create.storage.PagedJobs;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Applies an action to a campaign's links, as one of the {@link PagedJobs}. The jobs of one campaign run in the order asked. */
@Singleton
final class CampaignWorker {
    private static final int STEP = 1_000;
    /** A replica of release 1.0 claims a step by its {@code lease_until}. */
    private static final PagedJobs.Kind KIND =
            new PagedJobs.Kind("campaign_job", "campaign", "old-jobs", Duration.ofMillis(250), """
            SELECT DISTINCT ON (workspace) id FROM campaign_job job
            WHERE state = 'running' AND lease_until <= now() AND NOT EXISTS (
                SELECT FROM campaign_job earlier
                WHERE earlier.state = 'running' AND earlier.created_at < job.created_at
                    AND earlier.workspace = job.workspace AND earlier.campaign = job.campaign)
            ORDER BY workspace, lease_until LIMIT 10000""");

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

    void start(@Observes StartupEvent start, PagedJobs jobs) {
        jobs.serve(KIND, this::step);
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
        return PagedJobs.advance(tx, ADVANCE, Tuple.of(job.id, job.processed, changed.size(), happened, nextPage));
    }

    private Uni<Void> fail(CampaignJobRow job, ProblemException refusal) {
        return database.writeEntities(() -> CampaignJobRow.update(
                        "state = 'failed', detail = ?1, finishedAt = ?2 where id = ?3 and state = 'running'",
                        refusal.problem().detail(),
                        clock.instant(),
                        job.id))
                .replaceWithVoid();
    }
}
