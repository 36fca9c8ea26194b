package io.waymark.create.campaign;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.link.CampaignsApi.Campaign;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.Page;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.audit.Audit;
import io.waymark.create.link.LinkFields;
import io.waymark.create.link.listing.LinkQuery;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The campaigns that links have named. */
@Singleton
final class Campaigns {
    private static final int LONGEST_GRACE_DAYS = 90;

    private final Database database;

    private final Clock clock;

    Campaigns(Database database, Clock clock) {
        this.clock = clock;
        this.database = database;
    }

    Uni<Campaign> require(String workspace, String name) {
        return find(workspace, name)
                .map(found -> found.orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("This workspace has no campaign of that name.")
                        .exception()));
    }

    /** It reads all the links of a campaign that has no active one. */
    Uni<Campaign> withState(String workspace, Campaign campaign) {
        return database.read(client ->
                        new LinkQuery(workspace).campaign(campaign.name()).mostOpenStatus(client, clock.instant()))
                .map(status -> new Campaign(
                        campaign.name(),
                        campaign.links(),
                        campaign.createdAt(),
                        campaign.graceDays(),
                        status.map(LinkStatus::spelling).orElse("ended")));
    }

    Uni<Campaign> setGrace(Caller caller, Campaign campaign, @Nullable Integer days) {
        int grace =
                (int) Input.field("graceDays", Input.required("graceDays", days).toString())
                        .number(0, LONGEST_GRACE_DAYS, 0);
        return database.writeEntities(() -> CampaignRow.<CampaignRow>findById(
                        new CampaignRow.Key(caller.workspace(), campaign.name()), LockModeType.PESSIMISTIC_WRITE)
                .invoke(row -> {
                    row.graceDays = grace;
                    row.forgetAt = row.forgetAt == null ? null : clock.instant();
                })
                .call(() -> Audit.add(
                        caller.workspace(), caller.subject(), "campaign.grace", campaign.name(), grace + " days"))
                .map(CampaignRow::view));
    }

    Uni<Optional<Campaign>> find(String workspace, String name) {
        CampaignRow.Key key = new CampaignRow.Key(workspace, Strings.nullToEmpty(LinkFields.campaign(name)));
        return database.readEntities(() -> CampaignRow.<CampaignRow>findById(key))
                .map(row -> Optional.ofNullable(row).map(CampaignRow::view));
    }

    Uni<Page<Campaign>> list(String workspace, @Nullable Cursor after, int size) {
        String order = " order by createdAt desc, key.name desc";
        return database.readEntities(() -> (after == null
                                ? CampaignRow.<CampaignRow>find("key.workspace = ?1" + order, workspace)
                                : CampaignRow.<CampaignRow>find(
                                        "key.workspace = ?1 and (createdAt, key.name) < (?2, ?3)" + order,
                                        workspace,
                                        after.time(),
                                        after.name()))
                        .range(0, size)
                        .list())
                .map(rows -> Page.of(
                        Lists.transform(rows, CampaignRow::view),
                        size,
                        last -> new Cursor(last.createdAt(), last.name(), "")));
    }
}
