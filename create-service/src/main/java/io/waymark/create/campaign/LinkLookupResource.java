package io.waymark.create.campaign;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.LinkLookupApi;
import io.waymark.contract.internal.LinkLookupApi.CampaignName;
import io.waymark.contract.internal.LinkLookupApi.CampaignSize;
import io.waymark.contract.internal.LinkLookupApi.LinkNames;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLinks;
import io.waymark.contract.link.CampaignsApi.Campaign;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.domain.ShortDomains;
import io.waymark.create.link.Links;
import io.waymark.create.link.listing.LinkFinder;
import io.waymark.create.report.Shares;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

@Requires(Permission.INTERNAL)
public class LinkLookupResource implements LinkLookupApi {
    private static final int MOST_LINKS = 10_000;

    private final Links links;
    private final Campaigns campaigns;
    private final LinkFinder finder;
    private final Shares shares;
    private final ShortDomains domains;
    private final Clock clock;

    LinkLookupResource(
            Links links, Campaigns campaigns, LinkFinder finder, Shares shares, ShortDomains domains, Clock clock) {
        this.finder = finder;
        this.shares = shares;
        this.domains = domains;
        this.campaigns = campaigns;
        this.links = links;
        this.clock = clock;
    }

    @Blocking
    @Override
    public Uni<ResolvedLinks> resolve(LinkNames question) {
        if (question.links().size() > MOST_LINKS) {
            throw ProblemType.TOO_LARGE
                    .at("links", "Ask about 10,000 links at most.")
                    .exception();
        }
        List<Optional<LinkName>> ids = question.links().stream()
                .map(asked -> LinkName.parse(asked.domain(), asked.code()))
                .toList();
        return links.find(ids.stream().flatMap(Optional::stream).toList())
                .map(found -> new ResolvedLinks(ids.stream()
                        .map(id -> id.map(found::get).map(this::resolved).orElse(null))
                        .toList()));
    }

    @Override
    public Uni<CampaignSize> campaignSize(CampaignName asked) {
        return campaigns
                .find(asked.workspace(), asked.name())
                .map(found -> new CampaignSize(found.map(Campaign::links).orElse(0L)));
    }

    @Override
    public Uni<LinkNames> tagged(TagName tag) {
        return finder.page(tag.workspace(), LinkJobsApi.LinkFilter.tagged(tag.name()), null, MOST_LINKS)
                .invoke(page -> ProblemType.INVALID_INPUT.throwIf(
                        page.nextCursor() != null, "Stats can add up a tag of 10,000 links. For more, use a campaign."))
                .map(page -> new LinkNames(page.items().stream().map(Link::name).toList()));
    }

    @Override
    public Uni<Shared> shared(ShareSecret secret) {
        return shares.open(secret.secret());
    }

    @Override
    public Uni<DomainOwner> ownerOf(Host domain) {
        return domains.find(domain.name())
                .map(found ->
                        new DomainOwner(found.map(bound -> bound.workspace).orElse(null)));
    }

    private ResolvedLink resolved(Link link) {
        return new ResolvedLink(
                link.domain(),
                link.code(),
                link.workspace(),
                link.campaign(),
                link.externalId(),
                link.statusAt(clock.instant()),
                link.createdAt(),
                link.importedClicks());
    }
}
