package io.waymark.core.routing;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.net.IpRanges;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks a condition that someone sent, and gives it in the spelling that is stored. */
public final class ConditionCheck {
    private static final int MOST_VALUES = 250;
    private static final int MOST_QUERY_NAMES = 10;
    private static final int LONGEST_VALUE = 200;
    private static final Pattern LANGUAGE = Pattern.compile("[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*");
    private static final Set<String> COUNTRIES = Sets.union(Set.of(Locale.getISOCountries()), Set.of("XK"));

    private ConditionCheck() {}

    public static Condition of(String field, @Nullable Condition given) {
        Condition when = Input.required(field, given);
        Instant after = time(field + ".after", when.after());
        Instant before = time(field + ".before", when.before());
        if (after == null && before == null && !when.dependsOnTheVisitor()) {
            throw new InvalidInputException(field, "A rule needs a condition, or it would take every visitor.");
        }
        if (after != null && before != null && !after.isBefore(before)) {
            throw new InvalidInputException(
                    field + ".before", "This is not later than after, so the rule could never hold.");
        }
        List<String> network = values(
                field + ".network",
                when.network(),
                value -> value.requiredLine(LONGEST_VALUE).strip());
        IpRanges.parse(field + ".network", network);
        return new Condition(
                values(field + ".device", when.device(), ConditionCheck::device),
                values(field + ".browser", when.browser(), ConditionCheck::browser),
                values(field + ".language", when.language(), ConditionCheck::language),
                values(field + ".country", when.country(), ConditionCheck::country),
                values(
                        field + ".city",
                        when.city(),
                        value -> value.requiredLine(LONGEST_VALUE).strip()),
                network,
                query(field + ".query", when.query()),
                after,
                before);
    }

    public static String device(Input value) {
        value.requiredLine(LONGEST_VALUE);
        return value.choice(Device.ALL.toArray(String[]::new));
    }

    public static String browser(Input value) {
        value.requiredLine(LONGEST_VALUE);
        return value.choice(Browser.ALL.toArray(String[]::new));
    }

    public static String country(Input value) {
        String code = Ascii.toUpperCase(value.requiredLine(LONGEST_VALUE).strip());
        if (!isCountry(code)) {
            throw value.refused(Input.quote(code) + " is not a country's two-letter code, such as DE or GB.");
        }
        return code;
    }

    public static boolean isCountry(String code) {
        return COUNTRIES.contains(code);
    }

    private static String language(Input value) {
        String tag = value.requiredLine(LONGEST_VALUE).strip().replace('_', '-');
        if (!LANGUAGE.matcher(tag).matches()) {
            throw value.refused(Input.quote(tag) + " is not a language's tag, such as de or pt-BR.");
        }
        return tag;
    }

    private static List<String> values(String field, List<String> given, Function<Input, String> check) {
        if (given.size() > MOST_VALUES) {
            throw new InvalidInputException(field, "Give " + MOST_VALUES + " values at most.");
        }
        return given.stream()
                .map(value -> check.apply(Input.field(field, value)))
                .distinct()
                .toList();
    }

    private static Map<String, @Nullable String> query(String field, Map<String, @Nullable String> given) {
        if (given.size() > MOST_QUERY_NAMES) {
            throw new InvalidInputException(field, "Give " + MOST_QUERY_NAMES + " names at most.");
        }
        given.forEach((name, value) -> {
            Input.field(field, name).requiredLine(LONGEST_VALUE);
            Input.field(field, value).line(LONGEST_VALUE);
        });
        return Collections.unmodifiableMap(new LinkedHashMap<>(given));
    }

    private static @Nullable Instant time(String field, @Nullable Instant given) {
        return given == null ? null : Input.field(field, given.toString()).time();
    }
}
