package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.core.link.LinkName;
import io.waymark.core.link.LinkStatus;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the other services ask the create service about links. It gives no destination. */
@Path("/internal/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface LinkLookupApi {
    /** In the order asked, with null for a spelling that reaches no link. */
    @POST
    @Path("links/resolve")
    Uni<ResolvedLinks> resolve(LinkNames names);

    @POST
    @Path("campaigns/size")
    Uni<CampaignSize> campaignSize(CampaignName campaign);

    record ResolvedLink(
            String domain,
            String code,
            String workspace,
            @Nullable String campaign,
            @Nullable String externalId,
            LinkStatus status,
            Instant createdAt,
            long importedClicks) {}

    record ResolvedLinks(List<@Nullable ResolvedLink> links) {}

    record LinkNames(List<LinkName> links) {}

    record CampaignName(String workspace, String name) {}

    record CampaignSize(long links) {}
}
