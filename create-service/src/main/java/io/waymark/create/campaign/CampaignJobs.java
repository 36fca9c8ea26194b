package io.waymark.create.campaign;

import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.link.CampaignsApi.Campaign;
import io.waymark.contract.link.CampaignsApi.CampaignJob;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.policy.Policy;
import io.waymark.create.audit.Audit;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.listing.LinkQuery;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** Starts jobs and shows them. The {@link CampaignWorker} does their work. */
@Singleton
final class CampaignJobs {
    private static final int MOST_RUNNING = 100;

    private final Database database;
    private final Lifetimes lifetimes;
    private final Clock clock;

    CampaignJobs(Database database, Lifetimes lifetimes, Clock clock) {
        this.clock = clock;
        this.database = database;
        this.lifetimes = lifetimes;
    }

    Uni<CampaignJob> start(Caller caller, Campaign campaign, CampaignAction action) {
        CampaignJobRow job = new CampaignJobRow();
        job.workspace = caller.workspace();
        job.campaign = campaign.name();
        job.action = Policy.spelling(action);
        job.askedBy = caller.subject();
        job.total = campaign.links();
        job.createdAt = clock.instant();
        job.leaseUntil = job.createdAt;
        return WorkspaceState.of(database, caller.workspace())
                .invoke(workspaceState -> requireAllowed(action, workspaceState))
                .chain(() -> firstPage(caller.workspace(), campaign.name()))
                .invoke(firstPage -> job.nextPage = firstPage.toString())
                .call(() -> database.writeEntities(
                        () -> CampaignJobRow.count("workspace = ?1 and state = 'running'", job.workspace)
                                .invoke(CampaignJobs::requireRoom)
                                .call(() -> job.persist())
                                .call(() -> Audit.add(
                                        job.workspace,
                                        job.askedBy,
                                        "campaign." + job.action,
                                        job.campaign,
                                        job.total + " links"))))
                .replaceWith(job::view);
    }

    private static void requireRoom(long running) {
        if (running >= MOST_RUNNING) {
            throw ProblemType.RATE_LIMITED
                    .with("This workspace has " + MOST_RUNNING + " campaign jobs running. Wait for some to finish.")
                    .retryAfter(Duration.ofSeconds(5));
        }
    }

    Uni<List<CampaignJob>> newest(String workspace, String campaign) {
        return database.readEntities(() -> CampaignJobRow.<CampaignJobRow>find(
                                "workspace = ?1 and campaign = ?2 order by createdAt desc", workspace, campaign)
                        .range(0, 99)
                        .list())
                .map(jobs -> Lists.transform(jobs, CampaignJobRow::view));
    }

    Uni<CampaignJob> require(String workspace, String campaign, UUID id) {
        return database.readEntities(() -> CampaignJobRow.<CampaignJobRow>find(
                                "workspace = ?1 and campaign = ?2 and id = ?3", workspace, campaign, id)
                        .firstResult())
                .onItem()
                .ifNull()
                .failWith(() -> ProblemType.NOT_FOUND
                        .with("The campaign has no such job.")
                        .exception())
                .map(CampaignJobRow::view);
    }

    /** Starts at the campaign's newest link now. A job may wait for others, and must not reach links made meanwhile. */
    private Uni<Cursor> firstPage(String workspace, String campaign) {
        return database.read(
                        client -> new LinkQuery(workspace).campaign(campaign).page(client, 1))
                .map(page -> page.items().stream()
                        .findFirst()
                        .orElseThrow(() -> ProblemType.CONFLICT
                                .with("The campaign's links have moved to another workspace.")
                                .exception()))
                .map(LinkQuery::startingAt);
    }

    /** Refuses at once what the job's first step would. */
    private void requireAllowed(CampaignAction action, WorkspaceState workspaceState) {
        if (action == CampaignAction.EXPIRE || action == CampaignAction.DELETE) {
            lifetimes.requireWithdrawal();
        }
        if (action == CampaignAction.EXPIRE || action == CampaignAction.ENABLE) {
            workspaceState.requireEditing();
        }
    }
}
