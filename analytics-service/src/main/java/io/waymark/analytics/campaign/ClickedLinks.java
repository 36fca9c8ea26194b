package io.waymark.analytics.campaign;

import com.google.common.collect.Lists;
import io.waymark.analytics.link.LinkDirectory;
import io.waymark.analytics.link.LinkTotals;
import io.waymark.analytics.rollup.CampaignClickLog;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.contract.stats.StatsApi.ClickedLink;
import io.waymark.contract.stats.StatsApi.ClickedLinkPage;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.link.LinkName;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Pages through a campaign's links in the order in which they were first clicked. */
@Singleton
final class ClickedLinks {
    /** The last condition leaves out a link whose clicks a recount found to be machines'. */
    private static final String SQL = """
            SELECT t.* FROM campaign_news n,
                unnest(n.domains, n.codes) WITH ORDINALITY AS i (domain, code, place),
                LATERAL (SELECT * FROM link_total WHERE (workspace, domain, code) = (n.workspace, i.domain, i.code) LIMIT 1) t
            WHERE n.workspace = :workspace AND n.campaign = :campaign AND n.last_position > :after AND n.last_position < :beyond
                AND n.last_position - cardinality(n.codes) + i.place BETWEEN :after + 1 AND :until
                AND (t.clicks > 0 OR t.last_click IS NOT NULL)
            ORDER BY n.last_position, i.place
            """;

    private final Jdbi jdbi;
    private final LinkDirectory directory;
    private final Site site;

    ClickedLinks(Jdbi jdbi, LinkDirectory directory, Site site) {
        this.jdbi = jdbi;
        this.directory = directory;
        this.site = site;
    }

    ClickedLinkPage after(String workspace, String campaign, long after, long limit) {
        long end = jdbi.withHandle(handle -> handle.select(
                        "SELECT last_position FROM campaign WHERE workspace = ? AND name = ?", workspace, campaign)
                .mapTo(Long.class)
                .findOne()
                .orElse(0L));
        if (after > end) {
            throw new BadParameterException("cursor", "It is not one of this campaign's. Leave it out to start again.");
        }
        long until = Math.min(end, after + limit);
        List<LinkTotal> totals = jdbi.withHandle(handle -> handle.createQuery(SQL)
                .bind("workspace", workspace)
                .bind("campaign", campaign)
                .bind("after", after)
                .bind("until", until)
                .bind("beyond", until + CampaignClickLog.LINKS_A_ROW)
                .map((row, context) -> LinkTotals.read(row))
                .list());
        Map<LinkName, ResolvedLink> known = directory.resolve(Lists.transform(totals, ClickedLinks::nameOf));
        return new ClickedLinkPage(
                totals.stream()
                        .map(total -> link(total, known.get(nameOf(total))))
                        .toList(),
                String.valueOf(until),
                until < end);
    }

    private ClickedLink link(LinkTotal total, @Nullable ResolvedLink known) {
        return new ClickedLink(
                total.domain(),
                total.code(),
                site.shortUrl(total.domain(), total.code()),
                known == null ? null : known.externalId(),
                total.clicks(),
                total.firstClickAt(),
                total.lastClickAt());
    }

    private static LinkName nameOf(LinkTotal total) {
        return new LinkName(total.domain(), total.code());
    }
}
