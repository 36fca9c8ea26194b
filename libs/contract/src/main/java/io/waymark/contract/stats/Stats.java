package io.waymark.contract.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.core.link.Resolution;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The clicks of a link, campaign, domain or workspace in a range. */
public record Stats(
        @Schema(format = "date-time", description = "The range's start, widened to a whole UTC hour.")
        String from,

        @Schema(format = "date-time", description = "The range's end, likewise. It is not included.")
        String to,

        @Schema(examples = "day") String interval,
        @Schema(examples = "UTC") String tz,

        @Schema(description = "The click policy: exact, best-effort, last-click or none.", examples = "exact")
        String mode,

        @Schema(description = "The counts come from best-effort delivery or from a sample.")
        boolean estimated,

        @Schema(description = "The installation lost clicks in this range, or may have.")
        boolean incomplete,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String note,

        @Schema(description = "Clicks by people.", examples = "1204")
        long clicks,

        @Schema(description = "Requests by machines.", examples = "87")
        long automated,

        @Schema(description = "The sum of dailyVisitors. Null with a filter.", nullable = true) @Nullable
        Long visitors,

        List<Point> series,
        List<DayVisitors> dailyVisitors,
        List<Share> countries,
        List<Share> cities,
        List<Share> devices,
        List<Share> browsers,
        List<Share> operatingSystems,
        List<Share> referrers,

        @Schema(description = "By the name of the rule or side that took them, fallback, or default.")
        List<Share> routes,

        @Schema(description = "The automated requests by kind. The other lists count people.")
        List<Share> machines) {

    /** Whether a rule, a split or a fallback took any click. A server of release 1.0 sends no routes. */
    public boolean hasRoutes() {
        return routes != null
                && routes.stream().anyMatch(route -> !route.value().equals(Resolution.DEFAULT_ROUTE));
    }

    @Schema(name = "StatsPoint")
    public record Point(@Schema(format = "date-time") String start, long clicks, long automated) {}

    @Schema(description = "The distinct people of one whole UTC day.")
    public record DayVisitors(LocalDate date, long visitors) {}

    @Schema(name = "StatsShare")
    public record Share(String value, long clicks) {}
}
