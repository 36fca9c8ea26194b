package io.waymark.core.link;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a link answers, beyond leading to its {@code url}. The table, Redis, exports, imports and archives carry it whole, so a new
 * field needs no change there. Its default must be the way that links answered before it existed.
 *
 * @param forwardQuery whether a visitor's query is appended to the destination
 * @param splitKey random, and kept for as long as there is a split
 * @param clicksUsed at least this many of {@code maxClicks} are gone. The create service's count may be higher.
 */
@RecordBuilder
public record Behaviour(
        @JsonInclude(NON_DEFAULT) boolean forwardQuery,
        @JsonInclude(NON_NULL) @Nullable QueryClash onQueryClash,
        @JsonInclude(NON_DEFAULT) boolean forwardPath,
        @JsonInclude(NON_DEFAULT) boolean trackConversions,
        @JsonInclude(NON_EMPTY) List<RoutingRule> rules,
        @JsonInclude(NON_EMPTY) List<SplitSide> split,
        @JsonInclude(NON_DEFAULT) long splitKey,
        @JsonInclude(NON_NULL) @Nullable Instant startsAt,
        @JsonInclude(NON_NULL) @Nullable String passwordHash,
        @JsonInclude(NON_NULL) @Nullable Long maxClicks,
        @JsonInclude(NON_DEFAULT) long clicksUsed,
        @JsonInclude(NON_NULL) @Nullable String fallbackUrl) {

    public static final Behaviour PLAIN = BehaviourBuilder.builder().build();

    private static final ObjectMapper JSON = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();
    private static final Behaviour FORWARDING =
            PLAIN.toBuilder().forwardQuery(true).build();

    /** A default is held as null, so that it takes no room and equal behaviours are equal. */
    public Behaviour {
        onQueryClash = onQueryClash == QueryClash.BOTH ? null : onQueryClash;
        rules = requireNonNullElse(rules, List.of());
        split = requireNonNullElse(split, List.of());
    }

    public QueryClash queryClash() {
        return requireNonNullElse(onQueryClash, QueryClash.BOTH);
    }

    /** All that release 1.0 can express. Most links have one of these two, and share the object. */
    public static Behaviour basic(boolean forwardQuery) {
        return forwardQuery ? FORWARDING : PLAIN;
    }

    /** A field that this release doesn't know is refused: ignoring it could open a link that should be closed. */
    public static Behaviour decode(String json) {
        try {
            return Input.required("behaviour", JSON.readValue(json, Behaviour.class));
        } catch (JsonProcessingException unreadable) {
            throw new InvalidInputException(
                    "behaviour", "This is not a link's behaviour that this release knows: " + Input.quote(json));
        }
    }

    /** JSON, or null for a {@link #basic} one, which is stored as release 1.0 stored it. */
    public @Nullable String encode() {
        return needsNewerRelease() ? JSON.valueToTree(this).toString() : null;
    }

    /** Whether release 1.0 would answer wrongly for a link with this behaviour. */
    public boolean needsNewerRelease() {
        return !equals(basic(forwardQuery));
    }

    /** Whether a visitor must give a password, or take one of its clicks. */
    public boolean guardsItsDestination() {
        return passwordHash != null || maxClicks != null;
    }

    public boolean hasNoClicksLeft() {
        return maxClicks != null && clicksUsed >= maxClicks;
    }

    public boolean startsAfter(long now) {
        return startsAt != null && now < startsAt.toEpochMilli();
    }

    /** Whether two visitors can be sent to different places at one time. */
    public boolean dependsOnTheVisitor() {
        for (RoutingRule rule : rules) {
            if (rule.when().dependsOnTheVisitor()) {
                return true;
            }
        }
        return !split.isEmpty();
    }

    /** When a rule next begins or ends, or {@link ServedLink#NEVER}. */
    public long nextChangeAfter(long now) {
        long next = ServedLink.NEVER;
        for (RoutingRule rule : rules) {
            next = Math.min(next, rule.when().nextChangeAfter(now));
        }
        return next;
    }

    public boolean hasDestinations() {
        return !rules.isEmpty() || !split.isEmpty() || fallbackUrl != null;
    }

    /** Every place that a link with this behaviour can lead to, {@code url} first. */
    public List<String> destinationsWith(@Nullable String url) {
        if (!hasDestinations()) {
            return url == null ? List.of() : List.of(url);
        }
        Set<String> all = new LinkedHashSet<>(Optional.ofNullable(url).stream().toList());
        rules.forEach(rule -> all.add(rule.url()));
        split.forEach(side -> all.add(side.url()));
        Optional.ofNullable(fallbackUrl).ifPresent(all::add);
        return List.copyOf(all);
    }

    /** {@code change} takes a destination's field, such as {@code rules[0].url}, and its value. */
    public Behaviour mapDestinations(BinaryOperator<String> change) {
        if (!hasDestinations()) {
            return this;
        }
        return toBuilder()
                .rules(IntStream.range(0, rules.size())
                        .mapToObj(i -> new RoutingRule(
                                rules.get(i).name(),
                                rules.get(i).when(),
                                change.apply(
                                        "rules[" + i + "].url", rules.get(i).url())))
                        .toList())
                .split(IntStream.range(0, split.size())
                        .mapToObj(i -> new SplitSide(
                                split.get(i).name(),
                                change.apply(
                                        "split[" + i + "].url", split.get(i).url()),
                                split.get(i).weight()))
                        .toList())
                .fallbackUrl(fallbackUrl == null ? null : change.apply("fallbackUrl", fallbackUrl))
                .build();
    }

    public BehaviourBuilder toBuilder() {
        return BehaviourBuilder.builder(this);
    }

    /** What a wiped link keeps. The paths beneath one that forwarded them stay taken, as its code does. */
    Behaviour wiped(boolean keepsFallback) {
        return basic(forwardQuery).toBuilder()
                .forwardPath(forwardPath)
                .fallbackUrl(keepsFallback ? fallbackUrl : null)
                .build();
    }
}
