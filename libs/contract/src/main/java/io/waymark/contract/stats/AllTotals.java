package io.waymark.contract.stats;

import com.google.common.collect.Lists;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import io.waymark.core.link.LinkName;
import java.util.List;

/** Totals for more links than one call takes. */
public final class AllTotals {
    private static final int A_CALL = 100;

    private AllTotals() {}

    /** In the order asked. */
    public static List<LinkTotal> of(StatsApi stats, List<LinkName> links) {
        return Lists.partition(links, A_CALL).stream()
                .flatMap(some -> stats.totals(new StatsApi.TotalsRequest(some)).totals().stream())
                .toList();
    }
}
