package io.waymark.create.campaign;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.link.CampaignsApi.Campaign;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Page;
import io.waymark.create.link.LinkFields;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The campaigns that links have named. */
@Singleton
final class Campaigns {

    private final Database database;

    Campaigns(Database database) {
        this.database = database;
    }

    Uni<Campaign> require(String workspace, String name) {
        return find(workspace, name)
                .map(found -> found.orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("This workspace has no campaign of that name.")
                        .exception()));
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
