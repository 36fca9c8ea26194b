package io.waymark.core.routing;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.waymark.core.net.IpRanges;
import io.waymark.core.url.PathSegment;
import java.net.InetAddress;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * When a rule takes a visitor. Every part that is given must hold, and a list means any of its values.
 *
 * @param query a null value stands for any
 */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Condition(
        List<String> device,
        List<String> browser,
        List<String> language,
        List<String> country,
        List<String> city,
        List<String> network,

        @JsonInclude(value = JsonInclude.Include.NON_EMPTY, content = JsonInclude.Include.ALWAYS)
        Map<String, @Nullable String> query,

        @Nullable Instant after,
        @Nullable Instant before) {

    /** By the list's identity, so that ranges are parsed once for as long as their link is cached. */
    private static final LoadingCache<List<String>, IpRanges> RANGES =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(ranges -> IpRanges.parse("network", ranges)));

    public Condition {
        device = requireNonNullElse(device, List.of());
        browser = requireNonNullElse(browser, List.of());
        language = requireNonNullElse(language, List.of());
        country = requireNonNullElse(country, List.of());
        city = requireNonNullElse(city, List.of());
        network = requireNonNullElse(network, List.of());
        query = requireNonNullElse(query, Map.of());
    }

    /** The name of the first part that doesn't hold, or null if all do. The cheap ones come first. */
    public @Nullable String unmetBy(Visitor visitor, long now) {
        if (after != null && now < after.toEpochMilli()) {
            return "after";
        }
        if (before != null && now >= before.toEpochMilli()) {
            return "before";
        }
        if (!device.isEmpty() && !any(device, visitor.devices(), String::equals)) {
            return "device";
        }
        if (!browser.isEmpty() && !browser.contains(visitor.browser())) {
            return "browser";
        }
        if (!language.isEmpty() && !any(language, visitor.languages(), Languages::covers)) {
            return "language";
        }
        if (!query.isEmpty() && !isInQuery(visitor.query())) {
            return "query";
        }
        if (!network.isEmpty() && !isInNetwork(visitor.address())) {
            return "network";
        }
        if (!country.isEmpty() && !country.contains(visitor.country())) {
            return "country";
        }
        return city.isEmpty() || any(city, List.of(visitor.city()), String::equalsIgnoreCase) ? null : "city";
    }

    /** False where it asks only about the time. */
    public boolean dependsOnTheVisitor() {
        return !(device.isEmpty()
                && browser.isEmpty()
                && language.isEmpty()
                && country.isEmpty()
                && city.isEmpty()
                && network.isEmpty()
                && query.isEmpty());
    }

    /** When its answer may next change by itself, in epoch milliseconds. */
    public long nextChangeAfter(long now) {
        return Math.min(ifLater(after, now), ifLater(before, now));
    }

    private static long ifLater(@Nullable Instant time, long now) {
        return time == null || time.toEpochMilli() <= now ? Long.MAX_VALUE : time.toEpochMilli();
    }

    private static boolean any(List<String> wanted, List<String> found, BiPredicate<String, String> matches) {
        for (String each : wanted) {
            for (String candidate : found) {
                if (matches.test(each, candidate)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isInNetwork(@Nullable InetAddress address) {
        return address != null && RANGES.getUnchecked(network).contains(address);
    }

    private boolean isInQuery(String received) {
        if (received.isEmpty()) {
            return false;
        }
        Set<String> missing = new HashSet<>(query.keySet());
        for (String pair : Splitter.on('&').split(received)) {
            List<String> parts = Splitter.on('=').limit(2).splitToList(pair);
            String name = decoded(parts.get(0));
            String wanted = query.get(name);
            if (wanted == null || wanted.equals(parts.size() == 1 ? "" : decoded(parts.get(1)))) {
                missing.remove(name);
            }
        }
        return missing.isEmpty();
    }

    private static String decoded(String raw) {
        return requireNonNullElse(PathSegment.decode(raw.replace('+', ' ')), raw);
    }
}
