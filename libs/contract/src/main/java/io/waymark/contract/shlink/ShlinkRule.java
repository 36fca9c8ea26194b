package io.waymark.contract.shlink;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.routing.Condition;
import io.waymark.core.routing.ConditionCheck;
import io.waymark.core.routing.RoutingRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A redirect rule as Shlink writes it. All of its conditions must hold, and each has one value. */
public record ShlinkRule(
        @Nullable String longUrl, int priority, @Nullable List<Part> conditions) {
    private static final String FIELD = "redirectRules";
    private static final int MOST_COMBINATIONS = 250;
    private static final Pattern WILDCARD = Pattern.compile("((?:\\d+\\.){0,3})\\*(?:\\.\\*)*");
    private static final Set<String> WITH_ONE_VALUE = Set.of(
            "device",
            "browser",
            "language",
            "geolocation-country-code",
            "geolocation-city-name",
            "ip-address",
            "after-date",
            "before-date");

    public record Part(
            @Nullable String type,
            @Nullable String matchKey,
            @Nullable String matchValue) {}

    /** @throws InvalidInputException if no rule of ours means the same */
    public RoutingRule toOurs() {
        Map<String, String> values = new HashMap<>();
        Map<String, @Nullable String> query = new LinkedHashMap<>();
        for (Part part : Input.required(FIELD, conditions)) {
            String type = Input.required(FIELD, Input.required(FIELD, part).type());
            boolean repeated;
            if (WITH_ONE_VALUE.contains(type)) {
                repeated = values.put(type, Input.required(FIELD, part.matchValue())) != null;
            } else {
                repeated = query.containsKey(Input.required(FIELD, part.matchKey()));
                query.put(part.matchKey(), queryValue(type, part));
            }
            if (repeated) {
                throw new InvalidInputException(
                        FIELD, "A rule can have one condition of the type " + Input.quote(type) + ".");
            }
        }
        Function<String, List<String>> list =
                type -> Stream.ofNullable(values.get(type)).toList();
        Condition when = new Condition(
                list.apply("device"),
                list.apply("browser"),
                list.apply("language"),
                list.apply("geolocation-country-code"),
                list.apply("geolocation-city-name"),
                list.apply("ip-address").stream().map(ShlinkRule::asRange).toList(),
                query,
                Input.field(FIELD, values.get("after-date")).time(),
                Input.field(FIELD, values.get("before-date")).time());
        return new RoutingRule(null, ConditionCheck.of(FIELD, when), Input.required(FIELD, longUrl));
    }

    /** A rule of ours that lists several values becomes one rule for each combination. */
    public static List<ShlinkRule> of(List<RoutingRule> ours) {
        List<ShlinkRule> rules = new ArrayList<>();
        for (RoutingRule rule : ours) {
            List<List<Part>> choices = choices(rule.when());
            if (choices.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b) > MOST_COMBINATIONS) {
                throw new InvalidInputException(
                        FIELD, "A rule of this link has too many combinations to list one by one.");
            }
            Lists.cartesianProduct(choices)
                    .forEach(parts -> rules.add(new ShlinkRule(rule.url(), rules.size() + 1, parts)));
        }
        return rules;
    }

    private static List<List<Part>> choices(Condition when) {
        Stream<List<Part>> query = when.query().entrySet().stream().map(pair -> {
            String value = pair.getValue();
            return List.of(new Part(
                    value == null ? "any-value-query-param" : value.isEmpty() ? "valueless-query-param" : "query-param",
                    pair.getKey(),
                    Strings.emptyToNull(value)));
        });
        return Stream.concat(
                        Stream.of(
                                parts("device", when.device()),
                                parts("browser", when.browser()),
                                parts("language", when.language()),
                                parts("geolocation-country-code", when.country()),
                                parts("geolocation-city-name", when.city()),
                                parts("ip-address", when.network()),
                                parts(
                                        "after-date",
                                        Stream.ofNullable(when.after()).toList()),
                                parts(
                                        "before-date",
                                        Stream.ofNullable(when.before()).toList())),
                        query)
                .filter(parts -> !parts.isEmpty())
                .toList();
    }

    private static List<Part> parts(String type, List<?> values) {
        return values.stream()
                .map(value -> new Part(type, null, value.toString()))
                .toList();
    }

    private static @Nullable String queryValue(String type, Part part) {
        return switch (type) {
            case "query-param" -> Input.required(FIELD, part.matchValue());
            case "valueless-query-param" -> "";
            case "any-value-query-param" -> null;
            default -> throw new InvalidInputException(FIELD, Input.quote(type) + " is not a type of condition.");
        };
    }

    /** {@code 10.1.*.*} is {@code 10.1.0.0/16}. */
    private static String asRange(String pattern) {
        Matcher wildcard = WILDCARD.matcher(pattern);
        return wildcard.matches()
                ? pattern.replace('*', '0') + "/"
                        + Byte.SIZE * CharMatcher.is('.').countIn(wildcard.group(1))
                : pattern;
    }
}
