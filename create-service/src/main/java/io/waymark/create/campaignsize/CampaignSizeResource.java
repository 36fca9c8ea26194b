package io.waymark.create.campaignsize;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Pool;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;

/** Tells the analytics service how many links a campaign has, which no click can. */
@Path("/internal/v1/campaigns/size")
@Requires(Permission.INTERNAL)
public class CampaignSizeResource {
    public record Campaign(String workspace, String name) {}

    public record Size(long links) {}

    private final Pool database;

    CampaignSizeResource(Pool database) {
        this.database = database;
    }

    @POST
    public Uni<Size> size(Campaign campaign) {
        return database.preparedQuery("SELECT links FROM campaign WHERE workspace = $1 AND name = $2")
                .execute(Tuple.of(campaign.workspace(), campaign.name()))
                .map(rows ->
                        new Size(rows.size() == 0 ? 0 : rows.iterator().next().getLong(0)));
    }
}
