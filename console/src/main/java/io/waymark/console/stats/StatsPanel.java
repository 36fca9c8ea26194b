package io.waymark.console.stats;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMap;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.page.View;
import io.waymark.console.wording.Wording;
import io.waymark.contract.stats.SharesApi;
import io.waymark.contract.stats.Stats;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.CampaignStats;
import io.waymark.contract.stats.StatsApi.LinkStats;
import io.waymark.core.routing.ConditionCheck;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The clicks of a link, a campaign or a workspace. Pages load it after themselves, so they show while analytics is down. */
@Singleton
public final class StatsPanel {
    /** Each filter, and the breakdown whose values it takes. */
    private static final Map<String, Function<Stats, List<Stats.Share>>> BREAKDOWNS = ImmutableMap.of(
            "country",
            Stats::countries,
            "device",
            Stats::devices,
            "browser",
            Stats::browsers,
            "referrer",
            Stats::referrers,
            "os",
            Stats::operatingSystems,
            "kind",
            Stats::machines);

    /** A filter that is on, and the link that turns it off. */
    public record Chosen(String filter, String label, String href) {}

    private final Api api;
    private final Screen screen;
    private final Clock clock;

    StatsPanel(Api api, Screen screen, Clock clock) {
        this.api = api;
        this.screen = screen;
        this.clock = clock;
    }

    public Response ofLink(String domain, String code) {
        return show(query -> api.of(StatsApi.class).linkCsv(domain, code, query), query -> {
            LinkStats link = api.of(StatsApi.class).link(domain, code, query);
            return panel(link.stats()).with("lastClickAt", link.lastClickAt());
        });
    }

    public Response ofCampaign(String name) {
        return show(query -> api.of(StatsApi.class).campaignCsv(name, query), query -> {
            CampaignStats campaign = api.of(StatsApi.class).campaign(name, query);
            return panel(campaign.stats()).with("campaign", campaign);
        });
    }

    public Response ofTag(String tag) {
        StatsApi stats = api.of(StatsApi.class);
        return show(query -> stats.tagCsv(tag, query), query -> {
            StatsApi.TagStats tagged = stats.tag(tag, query);
            return panel(tagged.stats()).with("campaign", tagged);
        });
    }

    public Response ofShare(String secret) {
        SharesApi shares = api.anonymous(SharesApi.class);
        return show(query -> shares.readCsv(secret, query), query -> {
            SharesApi.SharedStats shared = shares.read(secret, query);
            return panel(shared.stats()).with("sharedTitle", shared.title());
        });
    }

    public Response ofWorkspace() {
        StatsApi stats = api.of(StatsApi.class);
        return show(
                stats::workspaceCsv,
                query -> panel(stats.workspace(query))
                        .with("top", stats.top(query).links()));
    }

    private Response show(Function<Map<String, String>, InputStream> csv, Function<Map<String, String>, View> panel) {
        Map<String, String> query = filters();
        query.putAll(range().asParameters(screen.wording().zone()));
        query.putAll(screen.query().filled("interval", "compare"));
        if (screen.query().has("csv")) {
            query.put("format", "csv");
            return screen.download(csv.apply(query), "clicks.csv");
        }
        return panel.apply(query).show();
    }

    private Range range() {
        return Range.of(screen.query(), clock.instant(), screen.wording().zone());
    }

    private Map<String, String> filters() {
        return screen.query().filled(BREAKDOWNS.keySet().toArray(String[]::new));
    }

    private View panel(Stats stats) {
        Form query = screen.query();
        Wording wording = screen.wording();
        Range range = range();
        return screen.part("stats/panel")
                .with("stats", stats)
                .with("visitors", visitorsWithin(stats))
                .with(
                        "located",
                        stats.countries().stream().anyMatch(country -> ConditionCheck.isCountry(country.value())))
                .with("ranges", Range.PRESETS)
                .with("intervals", List.of("day", "week", "month"))
                .with("preset", range.preset())
                .with("undated", query.with("from", "").with("to", ""))
                .with("firstDay", LocalDate.ofInstant(range.from(), wording.zone()))
                .with("lastDay", LocalDate.ofInstant(range.to().minusSeconds(1), wording.zone()))
                .with(
                        "chart",
                        Chart.of(stats.series(), stats.interval().equals("hour") ? wording::time : wording::date))
                .with(
                        "breakdowns",
                        BREAKDOWNS.entrySet().stream()
                                .map(each -> Breakdown.of(
                                        each.getKey(), each.getValue().apply(stats), query, wording))
                                .toList())
                .with("routes", stats.hasRoutes() ? stats.routes() : List.of())
                .with(
                        "chosen",
                        filters().keySet().stream()
                                .map(filter -> new Chosen(
                                        filter,
                                        Breakdown.label(filter, query.text(filter), wording),
                                        query.with(filter, "").asQuery()))
                                .toList());
    }

    /** A UTC day that the range cuts has visitors from outside it. What is left of today has none yet. */
    private long visitorsWithin(Stats stats) {
        Instant from = OffsetDateTime.parse(stats.from()).toInstant();
        Instant to = OffsetDateTime.parse(stats.to()).toInstant();
        return stats.dailyVisitors().stream()
                .filter(day -> {
                    Instant start = day.date().atStartOfDay(ZoneOffset.UTC).toInstant();
                    return !start.isBefore(from)
                            && !Comparators.min(start.plus(Duration.ofDays(1)), clock.instant())
                                    .isAfter(to);
                })
                .mapToLong(Stats.DayVisitors::visitors)
                .sum();
    }
}
