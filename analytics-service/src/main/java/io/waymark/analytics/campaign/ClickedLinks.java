package io.waymark.analytics.campaign;

import com.google.common.collect.Lists;
import io.waymark.analytics.link.LinkDirectory;
import io.waymark.analytics.link.LinkTotal;
import io.waymark.analytics.parameter.Parameters;
import io.waymark.analytics.rollup.CampaignNews;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Pages through a campaign's links in the order in which they were first clicked. */
@Singleton
final class ClickedLinks {
    @Schema(name = "ClickedLink")
    public record Link(
            String domain,
            String code,
            String shortUrl,

            @Schema(description = "The sender's id. Null once the link is wiped.", nullable = true) @Nullable
            String externalId,

            long clicks,
            @Schema(nullable = true) @Nullable Instant firstClickAt,
            @Schema(nullable = true) @Nullable Instant lastClickAt) {}

    @Schema(name = "ClickedLinks")
    public record Page(
            List<Link> links,

            @Schema(description = "Never null: ask with it later for what is new.")
            String nextCursor,

            @Schema(description = "Whether there is more to read now.")
            boolean more) {}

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

    Page after(String workspace, String campaign, long after, long limit) {
        long end = jdbi.withHandle(handle -> handle.select(
                        "SELECT last_position FROM campaign WHERE workspace = ? AND name = ?", workspace, campaign)
                .mapTo(Long.class)
                .findOne()
                .orElse(0L));
        if (after > end) {
            throw Parameters.bad("cursor", "It is not one of this campaign's. Leave it out to start again.");
        }
        long until = Math.min(end, after + limit);
        List<LinkTotal> totals = jdbi.withHandle(handle -> handle.createQuery(SQL)
                .bind("workspace", workspace)
                .bind("campaign", campaign)
                .bind("after", after)
                .bind("until", until)
                .bind("beyond", until + CampaignNews.LINKS_A_ROW)
                .map((row, context) -> LinkTotal.of(row))
                .list());
        Map<LinkDirectory.Name, LinkDirectory.Known> known =
                directory.resolve(Lists.transform(totals, ClickedLinks::nameOf));
        return new Page(
                totals.stream()
                        .map(total -> link(total, known.get(nameOf(total))))
                        .toList(),
                String.valueOf(until),
                until < end);
    }

    private Link link(LinkTotal total, LinkDirectory.@Nullable Known known) {
        return new Link(
                total.domain(),
                total.code(),
                site.shortUrl(total.domain(), total.code()),
                known == null ? null : known.externalId(),
                total.clicks(),
                total.firstClickAt(),
                total.lastClickAt());
    }

    private static LinkDirectory.Name nameOf(LinkTotal total) {
        return new LinkDirectory.Name(total.domain(), total.code());
    }
}
