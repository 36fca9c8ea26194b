package io.waymark.analytics.rollup;

import static java.util.Objects.requireNonNull;

import io.waymark.analytics.database.ColumnArrays;
import io.waymark.contract.internal.LinkRef;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** Writes each link's totals, which also locks the link. */
final class LinkRows {
    private static final String UPSERT = """
            INSERT INTO link_total AS t (workspace, domain, code, campaign, clicks, automated, imported, first_click, last_click)
            SELECT workspace, domain, code, campaign, clicks, automated, imported, nullif(first_click, 0), nullif(last_click, 0)
            FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?) AS n (workspace, domain, code, campaign, clicks, automated, imported, first_click, last_click)
            ON CONFLICT (workspace, domain, code) DO UPDATE SET
                clicks = t.clicks + excluded.clicks,
                automated = t.automated + excluded.automated,
                imported = t.imported + excluded.imported,
                first_click = least(t.first_click, excluded.first_click),
                last_click = greatest(t.last_click, excluded.last_click),
                was_clicked = t.clicks > 0 OR t.last_click IS NOT NULL
            RETURNING workspace, domain, code, id, clicks, xmax = 0, was_clicked
            """;

    private LinkRows() {}

    static void add(Handle transaction, Map<LinkRef, SubjectChange> links, CampaignClickLog clickLog) {
        upsert(transaction, links, clickLog, true);
    }

    /** Writes the last click alone. */
    static void touch(Handle transaction, Map<LinkRef, SubjectChange> links, CampaignClickLog clickLog) {
        upsert(transaction, links, clickLog, false);
    }

    /** Takes the first and last click from the days again, for links that lost a person's click. */
    static void redoTimes(Handle transaction, Map<LinkRef, SubjectChange> links) {
        ColumnArrays rows = new ColumnArrays();
        links.forEach((link, change) -> {
            if (change.days.values().stream().anyMatch(day -> day.lostAPerson)) {
                rows.add(link.workspace(), link.domain(), link.code());
            }
        });
        rows.execute(transaction, """
                UPDATE link_total t
                SET (first_click, last_click) = (SELECT min(first_click), max(last_click) FROM daily WHERE subject = t.id)
                FROM unnest(?, ?, ?) AS n (workspace, domain, code)
                WHERE (t.workspace, t.domain, t.code) = (n.workspace, n.domain, n.code)
                """);
    }

    private static void upsert(
            Handle transaction, Map<LinkRef, SubjectChange> links, CampaignClickLog clickLog, boolean counting) {
        ColumnArrays rows = new ColumnArrays();
        links.entrySet().stream().sorted(Map.Entry.comparingByKey()).forEach(entry -> {
            LinkRef link = entry.getKey();
            SubjectChange change = entry.getValue();
            rows.add(
                    link.workspace(),
                    link.domain(),
                    link.code(),
                    change.campaign,
                    change.clicks,
                    change.automated,
                    change.imported,
                    counting ? change.people.first() : 0L,
                    change.people.last());
        });
        rows.query(transaction, UPSERT, row -> {
            LinkRef link = new LinkRef(row.getString(1), row.getString(2), row.getString(3));
            SubjectChange change = requireNonNull(links.get(link));
            change.id = row.getLong(4);
            change.fresh = row.getBoolean(6);
            if (!row.getBoolean(7) && change.people.last() != 0) {
                clickLog.clicked(link, change);
            } else if (row.getLong(5) == 0 && change.clicks < 0) {
                clickLog.noLongerClicked(link, change);
            }
        });
    }
}
