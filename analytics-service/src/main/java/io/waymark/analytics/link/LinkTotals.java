package io.waymark.analytics.link;

import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.database.Epoch;
import io.waymark.contract.internal.LinkRef;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Reads links' totals. */
public final class LinkTotals {
    private LinkTotals() {}

    /** In the order asked, with zeros for a link that has no clicks. */
    public static List<LinkTotal> of(Handle handle, List<LinkRef> links) {
        List<LinkTotal> totals = new ArrayList<>();
        ColumnArrays rows = new ColumnArrays();
        for (LinkRef link : links) {
            rows.add(totals.size(), link.workspace(), link.domain(), link.code());
            totals.add(new LinkTotal(link.domain(), link.code(), 0, 0, 0, null, null));
        }
        rows.query(handle, """
                SELECT n.place, t.* FROM unnest(?, ?, ?, ?) AS n (place, workspace, domain, code),
                LATERAL (SELECT * FROM link_total WHERE (workspace, domain, code) = (n.workspace, n.domain, n.code) LIMIT 1) t
                """, row -> totals.set(row.getInt("place"), LinkTotals.read(row)));
        return totals;
    }

    /** Reads a row of {@code link_total}. */
    public static LinkTotal read(ResultSet row) throws SQLException {
        return new LinkTotal(
                row.getString("domain"),
                row.getString("code"),
                row.getLong("clicks"),
                row.getLong("automated"),
                row.getLong("imported"),
                Epoch.instantOrNull(row.getLong("first_click")),
                Epoch.instantOrNull(row.getLong("last_click")));
    }
}
