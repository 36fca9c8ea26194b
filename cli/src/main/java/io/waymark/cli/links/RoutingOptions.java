package io.waymark.cli.links;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import io.waymark.cli.remote.Expiry;
import io.waymark.contract.link.LinkPatchBuilder;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.routing.ConditionText;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which a link decides. An empty value removes what it names. */
final class RoutingOptions {
    private static final Pattern SIDE = Pattern.compile("\\s*(.+?)\\s*=\\s*(\\d{1,7})\\s*");

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            description = {
                "Such as 'device=ios; country=DE,AT; name=app -> https://example.com/app'. Repeat it for several, in order. They replace any earlier ones.",
                "Conditions: device, browser, language, country, city, network, query, after, before."
            })
    private @Nullable List<String> rules;

    @Option(
            names = "--split",
            paramLabel = "SIDE",
            description =
                    "A name, a weight and a destination, such as 'a=70 -> https://example.com/a'. Repeat it for each side.")
    private @Nullable List<String> split;

    @Option(names = "--starts", paramLabel = "WHEN", description = "When it opens, as for --expires.")
    private @Nullable String starts;

    @Option(
            names = "--password-stdin",
            description = "Read a password for visitors from standard input. An empty line removes it.")
    private boolean readsPassword;

    @Option(names = "--max-clicks", paramLabel = "N", description = "It ends after this many. 1 makes a one-time link.")
    private @Nullable String maxClicks;

    @Option(
            names = "--fallback",
            paramLabel = "URL",
            description = "Where visitors go before it opens and after it ends.")
    private @Nullable String fallback;

    @Option(names = "--forward-path", negatable = true, description = "Pass a longer path on to the destination.")
    private @Nullable Boolean forwardPath;

    private final Supplier<String> password = Suppliers.memoize(RoutingOptions::readPassword);

    LinkPatchBuilder addTo(LinkPatchBuilder link) {
        return link.rules(each(rules, RoutingOptions::rule))
                .split(each(split, RoutingOptions::side))
                .startsAt(Strings.isNullOrEmpty(starts) ? null : Expiry.resolve("--starts", starts, Instant.now()))
                .password(readsPassword ? Strings.emptyToNull(password.get()) : null)
                .maxClicks(
                        Strings.isNullOrEmpty(maxClicks)
                                ? null
                                : Input.field("--max-clicks", maxClicks).number(1, Long.MAX_VALUE, 1))
                .fallbackUrl(Strings.emptyToNull(fallback))
                .forwardPath(forwardPath);
    }

    Map<String, Boolean> whetherCleared() {
        return Map.of(
                "startsAt",
                "".equals(starts),
                "password",
                readsPassword && password.get().isEmpty(),
                "maxClicks",
                "".equals(maxClicks),
                "fallbackUrl",
                "".equals(fallback));
    }

    private static <T> @Nullable List<T> each(@Nullable List<String> given, Function<String, T> reader) {
        return given == null
                ? null
                : given.stream().filter(text -> !text.isBlank()).map(reader).toList();
    }

    private static RoutingRule rule(String text) {
        List<String> halves = halves("--rule", text);
        String name = null;
        List<ConditionText> conditions = new ArrayList<>();
        for (String part : Splitter.on(';').trimResults().omitEmptyStrings().split(halves.get(0))) {
            List<String> pair = Splitter.on('=').limit(2).trimResults().splitToList(part);
            if (pair.size() < 2) {
                throw new InvalidInputException(
                        "--rule", Input.quote(part) + " is not a condition such as country=DE.");
            }
            if (pair.get(0).equals("name")) {
                name = pair.get(1);
            } else {
                conditions.add(new ConditionText(pair.get(0), pair.get(1)));
            }
        }
        return new RoutingRule(name, ConditionText.parse(conditions, ZoneId.systemDefault()), halves.get(1));
    }

    private static SplitSide side(String text) {
        List<String> halves = halves("--split", text);
        Matcher side = SIDE.matcher(halves.get(0));
        if (!side.matches()) {
            throw new InvalidInputException(
                    "--split", Input.quote(halves.get(0)) + " is not a name and a whole weight, such as a=70.");
        }
        return new SplitSide(side.group(1), halves.get(1), Integer.parseInt(side.group(2)));
    }

    private static List<String> halves(String option, String text) {
        List<String> halves = Splitter.on("->").limit(2).trimResults().splitToList(text);
        if (halves.size() < 2) {
            throw new InvalidInputException(option, Input.quote(text) + " has no '->' before its destination.");
        }
        return halves;
    }

    private static String readPassword() {
        try {
            String line = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
            return Input.required("--password-stdin", line);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
