package io.waymark.contract.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.waymark.core.link.Resolution;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The clicks of a link, campaign, domain or workspace in a range. */
@RecordBuilder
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

        @Schema(description = "How many of clicks came from another shortener's log.")
        long imported,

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
        List<Share> machines,

        @Schema(
                description =
                        "The zone of dailyVisitors' days. It is UTC whatever tz is, since a visitor can't be told again after UTC midnight.",
                examples = "UTC")
        String visitorsTz,

        @Schema(description = "The conversions reported for this range's clicks. Null with a filter.", nullable = true)
        @Nullable
        Long conversions,

        @Schema(description = "Clicks that converted, over clicks. Null with a filter or no clicks.", nullable = true)
        @Nullable
        Double conversionRate,

        List<Money> revenue,

        @Schema(description = "For the routes that had any, as in routes.")
        List<Converted> conversionsByRoute,

        List<Converted> conversionsByName,

        @Schema(description = "The range of the same length just before. Only with compare=previous.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Period previous) {
    @Schema(name = "StatsMoney")
    public record Money(String currency, BigDecimal amount) {
        @Override
        public String toString() {
            int decimals =
                    Math.max(amount.scale(), Currency.getInstance(currency).getDefaultFractionDigits());
            return amount.setScale(decimals, RoundingMode.UNNECESSARY).toPlainString() + " " + currency;
        }
    }

    @Schema(name = "StatsConversions")
    public record Converted(
            String value,
            long conversions,
            @Schema(nullable = true) @Nullable Double rate,
            List<Money> revenue) {}

    @Schema(name = "StatsPeriod")
    public record Period(
            @Schema(format = "date-time") String from,
            @Schema(format = "date-time") String to,
            long clicks,
            long automated,
            @Schema(nullable = true) @Nullable Long visitors,
            @Schema(nullable = true) @Nullable Long conversions,
            boolean incomplete,
            List<Point> series) {}

    public Stats beside(Stats earlier) {
        return StatsBuilder.builder(this)
                .previous(new Period(
                        earlier.from,
                        earlier.to,
                        earlier.clicks,
                        earlier.automated,
                        earlier.visitors,
                        earlier.conversions,
                        earlier.incomplete,
                        earlier.series))
                .build();
    }

    /** Whether a rule, a split or a fallback took any click. A server of release 1.0 sends no routes. */
    public boolean hasRoutes() {
        return routes != null
                && routes.stream().anyMatch(route -> !route.value().equals(Resolution.DEFAULT_ROUTE));
    }

    @Schema(name = "StatsPoint")
    public record Point(
            @Schema(format = "date-time") String start,
            long clicks,
            long automated,
            @Schema(description = "Part of clicks.") long imported) {}

    @Schema(description = "The distinct people of one whole UTC day.")
    public record DayVisitors(LocalDate date, long visitors) {}

    @Schema(name = "StatsShare")
    public record Share(String value, long clicks) {}
}
