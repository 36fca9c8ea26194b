package io.waymark.core.link;

import com.google.common.base.Utf8;
import com.google.common.collect.Sets;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.routing.ConditionCheck;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import io.waymark.core.url.PathForwarding;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks a behaviour from a request, an import or an archive. Its destinations are checked where a link's {@code url} is. */
public final class BehaviourCheck {
    private static final int MOST_RULES = 20;
    private static final int MOST_SIDES = 10;
    private static final int LARGEST_WEIGHT = 1_000_000;
    private static final long MOST_CLICKS = 1_000_000_000;
    private static final int LONGEST_NAME = 50;
    private static final int MOST_BYTES = 32 * 1024;

    /** A higher cost would let a file tie up the redirect service's hashing. */
    private static final Pattern BCRYPT = Pattern.compile("\\$2y\\$(0[4-9]|10)\\$[./A-Za-z0-9]{53}");

    private BehaviourCheck() {}

    /** Gives it in the spelling that is stored. */
    public static Behaviour of(Behaviour given) {
        if (!given.needsNewerRelease()) {
            return Behaviour.basic(given.forwardQuery());
        }
        Long maxClicks = given.maxClicks();
        if (maxClicks != null && (maxClicks < 1 || maxClicks > MOST_CLICKS)) {
            throw new InvalidInputException("maxClicks", "Use 1 to 1,000,000,000, or null for no limit.");
        }
        if (given.passwordHash() != null
                && !BCRYPT.matcher(given.passwordHash()).matches()) {
            throw new InvalidInputException("behaviour", "Its passwordHash is not one that Waymark made.");
        }
        Set<String> names = Sets.newHashSet(Resolution.DEFAULT_ROUTE, Resolution.FALLBACK_ROUTE, "other");
        Instant startsAt = given.startsAt();
        return given.toBuilder()
                .rules(rules(given.rules(), names))
                .split(split(given.split(), names))
                .splitKey(given.split().isEmpty() ? 0 : given.splitKey())
                .startsAt(
                        startsAt == null
                                ? null
                                : Input.field("startsAt", startsAt.toString()).time())
                .clicksUsed(maxClicks == null ? 0 : Math.max(0, Math.min(given.clicksUsed(), MOST_CLICKS)))
                .build();
    }

    /** For a link whose destinations are as they will be stored. */
    public static Link requireSound(Link link) {
        Behaviour behaviour = link.behaviour();
        String json = behaviour.encode();
        if (json == null) {
            return link;
        }
        if (Utf8.encodedLength(json) > MOST_BYTES) {
            throw new InvalidInputException(
                    behaviour.rules().isEmpty() ? "split" : "rules",
                    "A link's rules, split and fallback may take 32 KB together.");
        }
        if (behaviour.forwardPath() && link.url() != null && !PathForwarding.appliesTo(link.url())) {
            throw new InvalidInputException(
                    "forwardPath", "A path can be passed on only to an http or https destination.");
        }
        return link;
    }

    private static List<RoutingRule> rules(List<RoutingRule> given, Set<String> names) {
        if (given.size() > MOST_RULES) {
            throw new InvalidInputException("rules", "A link can have " + MOST_RULES + " rules.");
        }
        List<RoutingRule> rules = new ArrayList<>();
        for (RoutingRule each : given) {
            String field = "rules[" + rules.size() + "]";
            RoutingRule rule = new RoutingRule(
                    Input.field(field + ".name", Input.required(field, each).name())
                            .line(LONGEST_NAME),
                    ConditionCheck.of(field + ".when", each.when()),
                    Input.required(field + ".url", each.url()));
            requireFree(field, rule.nameAt(rules.size()), names);
            rules.add(rule);
        }
        return List.copyOf(rules);
    }

    private static List<SplitSide> split(List<SplitSide> given, Set<String> names) {
        if (given.size() > MOST_SIDES) {
            throw new InvalidInputException("split", "A split can have " + MOST_SIDES + " sides.");
        }
        List<SplitSide> sides = new ArrayList<>();
        for (SplitSide side : given) {
            String field = "split[" + sides.size() + "]";
            String name = Input.field(
                            field + ".name", Input.required(field, side).name())
                    .requiredLine(LONGEST_NAME);
            requireFree(field, name, names);
            if (side.weight() < 0 || side.weight() > LARGEST_WEIGHT) {
                throw new InvalidInputException(field + ".weight", "Use a whole number from 0 to 1,000,000.");
            }
            sides.add(new SplitSide(name, Input.required(field + ".url", side.url()), side.weight()));
        }
        if (!sides.isEmpty() && sides.stream().allMatch(side -> side.weight() == 0)) {
            throw new InvalidInputException("split", "Give at least one side a weight above 0.");
        }
        return List.copyOf(sides);
    }

    private static void requireFree(String field, String name, Set<String> names) {
        if (!names.add(name)) {
            throw new InvalidInputException(
                    field + ".name",
                    "Stats count clicks by name, and " + Input.quote(name) + " is taken. Choose another.");
        }
    }
}
