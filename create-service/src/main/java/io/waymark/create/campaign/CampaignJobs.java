package io.waymark.create.campaign;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.access.Caller;
import io.waymark.api.problem.ProblemType;
import io.waymark.core.policy.Policy;
import io.waymark.create.database.Database;
import io.waymark.create.database.Rows;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.Standing;
import io.waymark.create.listing.Cursor;
import io.waymark.create.listing.LinkQuery;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** Starts jobs and shows them. The {@link JobRunner} does their work. */
@Singleton
final class CampaignJobs {
    private static final int MOST_RUNNING = 100;
    private static final String START = """
            INSERT INTO campaign_job (workspace, campaign, action, asked_by, total, next_page)
            SELECT $1::text, $2::text, $3::text, $4::text, $5::bigint, $7::text
            WHERE (SELECT count(*) FROM campaign_job WHERE workspace = $1 AND state = 'running') < $6
            RETURNING *""";

    private final Database database;
    private final Lifetimes lifetimes;

    CampaignJobs(Database database, Lifetimes lifetimes) {
        this.database = database;
        this.lifetimes = lifetimes;
    }

    Uni<CampaignJob> start(Caller caller, Campaigns.Campaign campaign, CampaignAction action) {
        Tuple job = Tuple.of(
                caller.workspace(),
                campaign.name(),
                Policy.spelling(action),
                caller.subject(),
                campaign.links(),
                MOST_RUNNING);
        return Standing.of(database, caller.workspace())
                .invoke(standing -> requireAllowed(action, standing))
                .chain(() -> firstPage(caller.workspace(), campaign.name()))
                .chain(firstPage -> database.query(START, job.addString(firstPage.encode())))
                .map(rows -> Rows.first(rows, CampaignJob::read)
                        .orElseThrow(() -> ProblemType.RATE_LIMITED
                                .with("This workspace has " + MOST_RUNNING
                                        + " campaign jobs running. Wait for some to finish.")
                                .retryAfter(Duration.ofSeconds(5))));
    }

    Uni<List<CampaignJob>> newest(String workspace, String campaign) {
        String sql =
                "SELECT * FROM campaign_job WHERE workspace = $1 AND campaign = $2 ORDER BY created_at DESC LIMIT 100";
        return database.query(sql, Tuple.of(workspace, campaign)).map(rows -> Rows.list(rows, CampaignJob::read));
    }

    Uni<CampaignJob> require(String workspace, String campaign, UUID id) {
        return database.query(
                        "SELECT * FROM campaign_job WHERE workspace = $1 AND campaign = $2 AND id = $3",
                        Tuple.of(workspace, campaign, id))
                .map(rows -> Rows.first(rows, CampaignJob::read)
                        .orElseThrow(() -> ProblemType.NOT_FOUND
                                .with("The campaign has no such job.")
                                .exception()));
    }

    /** Starts at the campaign's newest link now. A job may wait for others, and must not reach links made meanwhile. */
    private Uni<Cursor> firstPage(String workspace, String campaign) {
        return database.read(
                        client -> new LinkQuery(workspace).campaign(campaign).page(client, 1))
                .map(page -> page.items().get(0))
                .map(newest -> new Cursor(newest.createdAt().plusNanos(1_000), newest.code(), newest.domain()));
    }

    /** Refuses at once what the job's first step would. */
    private void requireAllowed(CampaignAction action, Standing standing) {
        if (action == CampaignAction.EXPIRE || action == CampaignAction.DELETE) {
            lifetimes.requireWithdrawal();
        }
        if (action == CampaignAction.EXPIRE || action == CampaignAction.ENABLE) {
            standing.requireEditing();
        }
    }
}
