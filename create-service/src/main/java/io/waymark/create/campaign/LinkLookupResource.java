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
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.Links;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

@Requires(Permission.INTERNAL)
public class LinkLookupResource implements LinkLookupApi {
    private static final int MOST_LINKS = 10_000;

    private final Links links;
    private final Campaigns campaigns;
    private final Clock clock;

    LinkLookupResource(Links links, Campaigns campaigns, Clock clock) {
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
