package io.waymark.analytics.conversion;

import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.rollup.Owners;
import io.waymark.contract.internal.ClickDataApi.CheckedConversion;
import io.waymark.contract.internal.ClickDataApi.Move;
import io.waymark.contract.internal.LinkRef;
import io.waymark.contract.stats.Stats;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** The table of conversions. One belongs to the time of its click, so that a range's rate compares like with like. */
public final class Conversions {
    private Conversions() {}

    /** False for a repeat. */
    public static boolean add(Handle transaction, CheckedConversion conversion) {
        LinkRef link =
                Owners.of(transaction, Set.of(conversion.link())).getOrDefault(conversion.link(), conversion.link());
        Stats.Money revenue = conversion.revenue();
        return transaction.execute(
                        "INSERT INTO conversion VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, '')::numeric) ON CONFLICT DO NOTHING",
                        conversion.id(),
                        conversion.click(),
                        conversion.clickedAt().toEpochMilli(),
                        link.workspace(),
                        link.domain(),
                        link.code(),
                        conversion.campaign(),
                        conversion.route(),
                        conversion.name(),
                        revenue == null ? "" : revenue.currency(),
                        revenue == null ? "" : revenue.amount().toPlainString())
                > 0;
    }

    /** Call it once the move is recorded: a link may have moved again since. */
    public static void follow(Handle transaction, Move move) {
        ColumnArrays links = new ColumnArrays();
        move.links().forEach(link -> links.add(move.from(), link.domain(), link.code()));
        links.execute(transaction, """
                UPDATE conversion c SET workspace = m.workspace
                FROM unnest(?, ?, ?) AS n (workspace, domain, code) JOIN moved_link m USING (domain, code)
                WHERE (c.workspace, c.domain, c.code) = (n.workspace, n.domain, n.code)""");
    }
}
