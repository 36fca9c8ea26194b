package io.waymark.analytics.rollup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.waymark.analytics.database.ColumnArrays;
import io.waymark.contract.internal.LinkRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/**
 * Appends a campaign's newly clicked links to its list. Positions are drawn under the campaign's lock, so they commit in
 * order and a reader's cursor skips none.
 */
public final class CampaignClickLog {
    public static final int LINKS_A_ROW = 1_000;

    private record Campaign(String workspace, String name) {}

    private record Clicked(LinkRef link, long at) {}

    private static final class News {
        final List<Clicked> clicked = new ArrayList<>();
        long withdrawn;
    }

    private final Map<Campaign, News> byCampaign =
            new TreeMap<>(Comparator.comparing(Campaign::workspace).thenComparing(Campaign::name));

    CampaignClickLog() {}

    void clicked(LinkRef link, SubjectChange change) {
        if (!change.campaign.isEmpty()) {
            newsOf(link, change).clicked.add(new Clicked(link, change.people.first()));
        }
    }

    /** A recount found that no person clicked it after all. */
    void noLongerClicked(LinkRef link, SubjectChange change) {
        if (!change.campaign.isEmpty()) {
            newsOf(link, change).withdrawn++;
        }
    }

    void write(Handle transaction) {
        if (byCampaign.isEmpty()) {
            return;
        }
        ColumnArrays campaigns = new ColumnArrays();
        byCampaign.forEach((campaign, news) ->
                campaigns.add(campaign.workspace(), campaign.name(), news.clicked.size() - news.withdrawn, (long)
                        news.clicked.size()));
        try (PreparedBatch rows = transaction.prepareBatch("INSERT INTO campaign_news VALUES (?, ?, ?, ?, ?)")) {
            campaigns.query(
                    transaction,
                    """
                    INSERT INTO campaign AS c SELECT * FROM unnest(?, ?, ?, ?)
                    ON CONFLICT (workspace, name) DO UPDATE SET
                        links_clicked = c.links_clicked + excluded.links_clicked,
                        last_position = c.last_position + excluded.last_position
                    RETURNING workspace, name, last_position
                    """,
                    row -> append(rows, new Campaign(row.getString(1), row.getString(2)), row.getLong(3)));
            rows.execute();
        }
    }

    private void append(PreparedBatch rows, Campaign campaign, long lastPosition) {
        List<LinkRef> links = requireNonNull(byCampaign.get(campaign)).clicked.stream()
                .sorted(Comparator.comparingLong(Clicked::at))
                .map(Clicked::link)
                .toList();
        long position = lastPosition - links.size();
        for (List<LinkRef> part : Lists.partition(links, LINKS_A_ROW)) {
            position += part.size();
            rows.bind(0, campaign.workspace())
                    .bind(1, campaign.name())
                    .bind(2, position)
                    .bindArray(3, String.class, Lists.transform(part, LinkRef::domain))
                    .bindArray(4, String.class, Lists.transform(part, LinkRef::code))
                    .add();
        }
    }

    private News newsOf(LinkRef link, SubjectChange change) {
        return byCampaign.computeIfAbsent(new Campaign(link.workspace(), change.campaign), unused -> new News());
    }
}
