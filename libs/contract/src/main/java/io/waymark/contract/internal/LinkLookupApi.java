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

    /** Fails with 422 if they are too many to add up. */
    @POST
    @Path("tags/links")
    Uni<LinkNames> tagged(TagName tag);

    /** Fails with 404 once it is revoked or has ended. */
    @POST
    @Path("shares/resolve")
    Uni<Shared> shared(ShareSecret secret);

    @POST
    @Path("domains/owner")
    Uni<DomainOwner> ownerOf(Host domain);

    record TagName(String workspace, String name) {}

    record ShareSecret(String secret) {}

    /** It has a link or a campaign. */
    record Shared(
            String workspace,
            @Nullable LinkName link,
            @Nullable String campaign,
            @Nullable String title) {}

    record Host(String name) {}

    /** Null for the default domain, and for one that is shared or unknown. */
    record DomainOwner(@Nullable String workspace) {}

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
