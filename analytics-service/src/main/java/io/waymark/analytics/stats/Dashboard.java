package io.waymark.analytics.stats;

import com.google.common.collect.Lists;
import io.waymark.analytics.link.LinkDirectory;
import io.waymark.analytics.link.LinkTotals;
import io.waymark.contract.internal.LinkLookupApi;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.contract.internal.LinkRef;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.SharesApi;
import io.waymark.contract.stats.Stats;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.CampaignStats;
import io.waymark.contract.stats.StatsApi.LinkStats;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import io.waymark.core.input.Input;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers for one workspace, and never about another's links. */
@Singleton
final class Dashboard {
    private final StatsReader reader;
    private final LinkDirectory directory;

    Dashboard(StatsReader reader, LinkDirectory directory) {
        this.reader = reader;
        this.directory = directory;
    }

    LinkStats link(String workspace, LinkName name, Selection selection) {
        Optional<ResolvedLink> found;
        try {
            found = directory.findQuickly(name);
        } catch (ProblemException unavailable) {
            // Clicks under this very spelling prove that the link is the workspace's.
            LinkRef link = new LinkRef(workspace, name.domain(), name.code());
            if (reader.inSnapshot(snapshot -> reader.subjectsOf(snapshot, Scope.of(workspace, List.of(name))))
                    .isEmpty()) {
                throw unavailable;
            }
            return link(link, null, selection);
        }
        ResolvedLink link = found.filter(known -> known.workspace().equals(workspace))
                .orElseThrow(() -> notFound("link", name.domain() + "/" + name.code()));
        return link(new LinkRef(workspace, link.domain(), link.code()), link.importedClicks(), selection);
    }

    private LinkStats link(LinkRef link, @Nullable Long importedClicks, Selection selection) {
        return reader.inSnapshot(snapshot -> {
            Stats stats = reader.stats(
                    snapshot, Scope.of(link.workspace(), List.of(new LinkName(link.domain(), link.code()))), selection);
            LinkTotal total = LinkTotals.of(snapshot, List.of(link)).get(0);
            return new LinkStats(
                    link.domain(),
                    link.code(),
                    stats,
                    total.clicks(),
                    total.automated(),
                    total.firstClickAt(),
                    total.lastClickAt(),
                    importedClicks);
        });
    }

    CampaignStats campaign(String workspace, String campaign, Selection selection) {
        Long links = directory.campaignSize(workspace, campaign);
        return reader.inSnapshot(snapshot -> {
            Scope scope = new Scope(workspace, campaign, null);
            if (reader.subjectsOf(snapshot, scope).isEmpty() && links != null && links == 0) {
                throw notFound("campaign", campaign);
            }
            return new CampaignStats(
                    campaign,
                    reader.stats(snapshot, scope, selection),
                    links,
                    reader.linksClicked(snapshot, workspace, campaign));
        });
    }

    Stats of(Scope scope, Selection selection) {
        return reader.inSnapshot(snapshot -> reader.stats(snapshot, scope, selection));
    }

    StatsApi.TagStats tag(String workspace, String tag, Selection selection) {
        List<LinkName> links = directory.tagged(workspace, tag);
        if (links.isEmpty()) {
            throw notFound("link with the tag", tag);
        }
        return reader.inSnapshot(snapshot -> new StatsApi.TagStats(
                tag,
                reader.stats(snapshot, Scope.of(workspace, links), selection),
                links.size(),
                LinkTotals.of(
                                snapshot,
                                Lists.transform(links, link -> new LinkRef(workspace, link.domain(), link.code())))
                        .stream()
                        .filter(total -> total.lastClickAt() != null)
                        .count()));
    }

    SharesApi.SharedStats shared(String secret, Selection selection) {
        LinkLookupApi.Shared shared = directory.shared(secret);
        LinkName link = shared.link();
        return new SharesApi.SharedStats(
                shared.title(),
                of(
                        link == null
                                ? new Scope(shared.workspace(), shared.campaign(), null)
                                : Scope.of(shared.workspace(), List.of(link)),
                        selection));
    }

    private static ProblemException notFound(String what, String name) {
        return ProblemType.NOT_FOUND
                .with("This workspace has no " + what + " " + Input.quote(name) + ".")
                .exception();
    }
}
