package io.waymark.analytics.stats;

import com.google.common.collect.ImmutableMap;
import io.waymark.contract.stats.Stats;
import io.waymark.contract.stats.StatsApi.LinkStats;
import io.waymark.contract.stats.StatsApi.Ranking;
import io.waymark.tabular.CsvWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stats as CSV. */
final class StatsCsv {
    private StatsCsv() {}

    /** One long table, so that a spreadsheet can filter it by its first column. */
    static void write(Stats stats, CsvWriter csv) {
        csv.row("section", "value", "clicks", "automated", "visitors");
        csv.row(
                "total",
                stats.estimated() ? "estimated" : stats.mode(),
                stats.clicks(),
                stats.automated(),
                stats.visitors());
        stats.series()
                .forEach(point -> csv.row(stats.interval(), point.start(), point.clicks(), point.automated(), null));
        stats.dailyVisitors().forEach(day -> csv.row("visitors", day.date(), null, null, day.visitors()));
        ImmutableMap.of(
                        "country",
                        stats.countries(),
                        "city",
                        stats.cities(),
                        "device",
                        stats.devices(),
                        "browser",
                        stats.browsers(),
                        "os",
                        stats.operatingSystems(),
                        "referrer",
                        stats.referrers(),
                        "route",
                        stats.hasRoutes() ? stats.routes() : List.<Stats.Share>of())
                .forEach((section, shares) ->
                        shares.forEach(share -> csv.row(section, share.value(), share.clicks(), null, null)));
        stats.machines().forEach(share -> csv.row("kind", share.value(), null, share.clicks(), null));
        stats.conversionsByRoute()
                .forEach(route -> csv.row("conversions", route.value(), route.conversions(), null, null));
        stats.revenue().forEach(money -> csv.row("revenue", money, null, null, null));
        Stats.Period previous = stats.previous();
        if (previous != null) {
            csv.row("previous", previous.from(), previous.clicks(), previous.automated(), previous.visitors());
        }
        if (stats.imported() > 0) {
            csv.row("imported-visits", null, stats.imported(), null, null);
        }
        if (stats.incomplete()) {
            csv.row("note", "incomplete", null, null, null);
        }
    }

    static void write(LinkStats link, CsvWriter csv) {
        write(link.stats(), csv);
        csv.row("all-time", null, link.totalClicks(), link.totalAutomated(), null);
        csv.row("imported", null, link.importedClicks(), null, null);
        csv.row("first-click", link.firstClickAt(), null, null, null);
        csv.row("last-click", link.lastClickAt(), null, null, null);
    }

    static void write(Stats stats, @Nullable Long links, long linksClicked, CsvWriter csv) {
        write(stats, csv);
        csv.row("links", links, null, null, null);
        csv.row("links-clicked", linksClicked, null, null, null);
    }

    static void write(Ranking ranking, CsvWriter csv) {
        csv.row("domain", "code", "shortUrl", "clicks");
        ranking.links().forEach(link -> csv.row(link.domain(), link.code(), link.shortUrl(), link.clicks()));
    }
}
