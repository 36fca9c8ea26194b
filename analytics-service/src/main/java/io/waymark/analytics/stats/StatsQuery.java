package io.waymark.analytics.stats;

import io.waymark.analytics.parameter.TimeRange;
import io.waymark.analytics.rollup.Dimension;
import io.waymark.core.agent.Kind;
import io.waymark.core.input.Input;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The query parameters that every stats route takes. */
public class StatsQuery {
    @QueryParam("from")
    @Parameter(
            description = "An RFC 3339 time, or a date in tz. By default, 30 days before to.",
            example = "2030-03-01")
    @Nullable
    String from;

    @QueryParam("to")
    @Parameter(description = "The same; a date includes that day. By default, now.", example = "2030-03-31")
    @Nullable
    String to;

    @QueryParam("interval")
    @Parameter(description = "day, hour, week (from Monday) or month.", example = "day")
    @Nullable
    String interval;

    @QueryParam("compare")
    @Parameter(description = "previous adds the range of the same length just before.")
    @Nullable
    String compare;

    @QueryParam("tz")
    @Parameter(description = "A time zone or an offset. By default, UTC.", example = "Europe/Berlin")
    @Nullable
    String tz;

    @QueryParam("kind")
    @Parameter(description = "Only this kind of visitor: person, or a value of machines.")
    @Nullable
    String kind;

    @QueryParam("country")
    @Parameter(description = "Only this value of countries.")
    @Nullable
    String country;

    @QueryParam("city")
    @Parameter(description = "Only this value of cities.")
    @Nullable
    String city;

    @QueryParam("device")
    @Parameter(description = "Only this value of devices.")
    @Nullable
    String device;

    @QueryParam("browser")
    @Parameter(description = "Only this value of browsers.")
    @Nullable
    String browser;

    @QueryParam("os")
    @Parameter(description = "Only this value of operatingSystems.")
    @Nullable
    String os;

    @QueryParam("referrer")
    @Parameter(description = "Only this value of referrers.")
    @Nullable
    String referrer;

    Selection selection(Instant now) {
        ZoneId zone = Input.parameter("tz", tz).zone();
        Buckets.Interval each = Buckets.Interval.valueOf(Input.parameter("interval", interval)
                .choice("day", "hour", "week", "month")
                .toUpperCase(Locale.ROOT));
        Selection selection = Selection.of(new Buckets(TimeRange.of(from, to, zone, now), zone, each), filters(), now);
        return Input.parameter("compare", compare).choice("none", "previous").equals("none")
                ? selection
                : selection.compared();
    }

    private Map<Dimension, String> filters() {
        Map<Dimension, String> filters = new EnumMap<>(Dimension.class);
        for (Dimension by : Dimension.values()) {
            String value = switch (by) {
                case KIND -> kind;
                case COUNTRY -> country;
                case CITY -> city;
                case DEVICE -> device;
                case BROWSER -> browser;
                case OS -> os;
                case REFERRER -> referrer;
            };
            if (value != null && !value.isEmpty()) {
                filters.put(by, asStored(by, Input.parameter(by.column(), value).key()));
            }
        }
        return filters;
    }

    private static String asStored(Dimension by, String value) {
        return switch (by) {
            case KIND ->
                Input.parameter("kind", value)
                        .choice(Arrays.stream(Kind.values()).map(Kind::spelling).toArray(String[]::new));
            case COUNTRY -> value.length() == 2 ? value.toUpperCase(Locale.ROOT) : value;
            case DEVICE, REFERRER -> value.toLowerCase(Locale.ROOT);
            case CITY, BROWSER, OS -> value;
        };
    }
}
