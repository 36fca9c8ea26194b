package io.waymark.console.stats;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ObjectArrays;
import io.waymark.console.api.Api;
import io.waymark.console.api.ApiCall;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.wording.Wording;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Map;

/** The clicks of a link, a campaign or a workspace. Pages load it after themselves, so they show while analytics is down. */
@Singleton
public final class StatsPanel {
    /** Each filter, and the breakdown whose values it takes. */
    private static final Map<String, String> BREAKDOWNS = ImmutableMap.of(
            "country", "countries",
            "device", "devices",
            "browser", "browsers",
            "referrer", "referrers",
            "os", "operatingSystems",
            "kind", "machines");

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

    /** @param subject the API's path below {@code /stats} */
    public Response show(String... subject) {
        Form query = screen.query();
        Wording wording = screen.wording();
        Range range = Range.of(query, clock.instant(), wording.zone());
        Map<String, Object> filters = query.filled(BREAKDOWNS.keySet().toArray(String[]::new));
        ApiCall call = api.at(ObjectArrays.concat("stats", subject))
                .query(range.asParameters(wording.zone()))
                .query("interval", range.hourly() ? "hour" : "day")
                .query(filters);
        if (query.has("csv")) {
            return screen.download(call.query("format", "csv"), "clicks.csv");
        }
        JsonNode stats = call.get();
        return screen.part("stats/panel")
                .with("stats", stats)
                .with("ranges", Range.PRESETS)
                .with("preset", range.preset())
                .with("undated", query.with("from", "").with("to", ""))
                .with("firstDay", LocalDate.ofInstant(range.from(), wording.zone()))
                .with("lastDay", LocalDate.ofInstant(range.to().minusSeconds(1), wording.zone()))
                .with("chart", Chart.of(stats.path("series"), range.hourly() ? wording::time : wording::date))
                .with(
                        "breakdowns",
                        BREAKDOWNS.entrySet().stream()
                                .map(each -> Breakdown.of(each.getKey(), stats.path(each.getValue()), query, wording))
                                .toList())
                .with(
                        "chosen",
                        filters.keySet().stream()
                                .map(filter -> new Chosen(
                                        filter,
                                        Breakdown.label(filter, query.text(filter), wording),
                                        query.with(filter, "").asQuery()))
                                .toList())
                .with(
                        "top",
                        subject[0].equals("workspace")
                                ? api.at("stats", "top")
                                        .query(range.asParameters(wording.zone()))
                                        .query(filters)
                                        .get()
                                        .path("links")
                                : null)
                .show();
    }
}
