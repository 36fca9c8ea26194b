package io.waymark.analytics.link;

import io.waymark.analytics.database.Rows;
import io.waymark.analytics.rollup.LinkRef;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Reads links' totals. */
public final class LinkTotals {
    private LinkTotals() {}

    /** In the order asked, with zeros for a link that has no clicks. */
    public static List<LinkTotal> of(Handle handle, List<LinkRef> links) {
        List<LinkTotal> totals = new ArrayList<>();
        Rows rows = new Rows();
        for (LinkRef link : links) {
            rows.add(totals.size(), link.workspace(), link.domain(), link.code());
            totals.add(LinkTotal.none(link.domain(), link.code()));
        }
        rows.query(handle, """
                SELECT n.place, t.* FROM unnest(?, ?, ?, ?) AS n (place, workspace, domain, code),
                LATERAL (SELECT * FROM link_total WHERE (workspace, domain, code) = (n.workspace, n.domain, n.code) LIMIT 1) t
                """, row -> totals.set(row.getInt("place"), LinkTotal.of(row)));
        return totals;
    }
}
