package io.waymark.create.campaign;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Tells the analytics service how many links a campaign has, which no click can. */
@Path("/internal/v1/campaigns/size")
@Requires(Permission.INTERNAL)
public class CampaignSizeResource {
    record CampaignName(String workspace, String name) {}

    record CampaignSize(long links) {}

    private final Campaigns campaigns;

    CampaignSizeResource(Campaigns campaigns) {
        this.campaigns = campaigns;
    }

    @POST
    @Operation(hidden = true)
    public Uni<CampaignSize> size(CampaignName asked) {
        return campaigns
                .find(asked.workspace(), asked.name())
                .map(found ->
                        new CampaignSize(found.map(Campaigns.Campaign::links).orElse(0L)));
    }
}
