package io.waymark.core.routing;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One part of a condition as a person types it: {@code country} and {@code DE, AT}, or {@code query} and {@code ref=mail}. */
public record ConditionText(String part, String text) {
    public static final List<String> PARTS =
            List.of("device", "country", "language", "browser", "city", "network", "query", "after", "before");

    /** A time with no offset is on the clock of {@code zone}. The API checks the values. */
    public static Condition parse(List<ConditionText> parts, ZoneId zone) {
        Map<String, @Nullable String> query = new LinkedHashMap<>();
        ConditionBuilder when = ConditionBuilder.builder().query(query);
        Set<String> seen = new HashSet<>();
        for (ConditionText each : parts) {
            String part = Input.field("rules", each.part).choice(PARTS.toArray(String[]::new));
            if (!seen.add(part) && !part.equals("query")) {
                throw new InvalidInputException(
                        "rules",
                        "A rule names " + each.part + " twice. List its values together, with commas between.");
            }
            List<String> values =
                    Splitter.onPattern("[,，、]").trimResults().omitEmptyStrings().splitToList(each.text);
            if (values.isEmpty()) {
                throw new InvalidInputException("rules", "A rule gives no value for " + each.part + ".");
            }
            switch (part) {
                case "device" -> when.device(values);
                case "browser" -> when.browser(values);
                case "language" -> when.language(values);
                case "country" -> when.country(values);
                case "city" -> when.city(values);
                case "network" -> when.network(values);
                case "after" -> when.after(time(each.text, zone));
                case "before" -> when.before(time(each.text, zone));
                default -> {
                    List<String> pair = Splitter.on('=').limit(2).splitToList(each.text.strip());
                    query.put(pair.get(0), pair.size() == 1 ? null : pair.get(1));
                }
            }
        }
        return when.build();
    }

    public static List<ConditionText> of(Condition when, ZoneId zone) {
        List<ConditionText> parts = new ArrayList<>();
        ImmutableMap.of(
                        "device",
                        when.device(),
                        "country",
                        when.country(),
                        "language",
                        when.language(),
                        "browser",
                        when.browser(),
                        "city",
                        when.city(),
                        "network",
                        when.network())
                .forEach((part, values) -> parts.add(new ConditionText(part, String.join(", ", values))));
        when.query()
                .forEach((name, value) ->
                        parts.add(new ConditionText("query", value == null ? name : name + "=" + value)));
        parts.add(new ConditionText("after", written(when.after(), zone)));
        parts.add(new ConditionText("before", written(when.before(), zone)));
        return parts.stream().filter(part -> !part.text.isEmpty()).toList();
    }

    private static String written(@Nullable Instant time, ZoneId zone) {
        return time == null ? "" : LocalDateTime.ofInstant(time, zone).toString();
    }

    private static Instant time(String text, ZoneId zone) {
        String typed = text.strip().replace(' ', 'T');
        try {
            return DateTimeFormatter.ISO_DATE_TIME
                    .withZone(zone)
                    .parse(typed.contains("T") ? typed : typed + "T00:00", Instant::from);
        } catch (DateTimeException unreadable) {
            throw new InvalidInputException("rules", Input.quote(text) + " is not a time such as 2030-09-04 10:00.");
        }
    }
}
