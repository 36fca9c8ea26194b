package io.waymark.cli.importing;

import io.waymark.contract.stats.StatsApi.PastVisit;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.links.Dates;
import io.waymark.tabular.links.LinkFile;
import io.waymark.tabular.links.Placement;
import io.waymark.tabular.sql.SqlDump;
import java.io.IOException;

/** A dump of YOURLS's database, whose log holds the visits. Their addresses don't leave this machine. */
record YourlsDump(LinkFile links, Placement placement) implements Source {
    @Override
    public boolean hasVisits() {
        return true;
    }

    @Override
    public void bringVisits(VisitSender visits) throws IOException {
        try (SqlDump log = new SqlDump(links.path(), "click_time", "shorturl")) {
            log.forEachRemaining(row -> {
                try {
                    visits.add(visitOf(row));
                } catch (InvalidInputException unreadable) {
                    visits.unreadable();
                }
            });
        }
    }

    private PastVisit visitOf(SqlDump.Row row) {
        String time = row.get("click_time");
        String referrer = row.get("referrer");
        // The numbers start again when a log is emptied.
        return new PastVisit(
                row.get("click_id") + " " + time,
                placement.domain(),
                placement.codeOf(row.get("shorturl")),
                Dates.parse("click_time", time, Dates.Order.UNSTATED),
                row.get("user_agent"),
                referrer.equals("direct") ? null : referrer,
                row.get("country_code"),
                null,
                false);
    }
}
