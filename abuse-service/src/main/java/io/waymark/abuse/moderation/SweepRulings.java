package io.waymark.abuse.moderation;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.waymark.abuse.audit.TakedownHistory;
import io.waymark.abuse.link.Rulings;
import io.waymark.abuse.listing.Listings;
import io.waymark.contract.abuse.ModerationApi.Sweep;
import io.waymark.contract.internal.Ruling;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.link.Block;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Adds a sweep's block to one page of links, or lifts it, and leaves their other blocks alone. */
@Singleton
final class SweepRulings {
    private static final Block UNRECORDED = Block.of(Block.Kind.UNRECORDED_TAKEDOWN, null);
    private static final Block LISTED = Block.of(Block.Kind.LIST, null);

    private final Rulings rulings;
    private final TakedownHistory history;
    private final Listings listings;

    SweepRulings(Rulings rulings, TakedownHistory history, Listings listings) {
        this.rulings = rulings;
        this.history = history;
        this.listings = listings;
    }

    /** Returns the links that it took down, or that are no longer taken down. */
    List<LinkName> apply(Sweep sweep, List<Link> page) {
        if (!sweep.disables()) {
            return restore(sweep, where(where(page, Link::isTakenDown), restorable(sweep)));
        }
        // A link that is down already gets the block too, or lifting its other takedown would open it.
        List<Link> links =
                where(page, selection(sweep).and(link -> !link.blocks().has(sweep.block())));
        Set<LinkName> blocked =
                rulings.apply(Ruling.Action.DISABLE, sweep.block(), links, sweep.reason(), sweep.actor());
        return Lists.transform(where(links, link -> !link.isTakenDown() && blocked.contains(link.name())), Link::name);
    }

    /** The links that {@link #apply} would return. */
    List<Link> wouldChange(Sweep sweep, List<Link> page) {
        if (sweep.disables()) {
            return where(page, selection(sweep).and(link -> !link.isTakenDown()));
        }
        List<Link> links = where(where(page, Link::isTakenDown), restorable(sweep));
        Map<LinkName, Blocks> left = new HashMap<>();
        links.forEach(link -> left.put(link.name(), link.blocks()));
        toLift(sweep, links)
                .forEach((block, holders) -> holders.forEach(
                        link -> left.computeIfPresent(link.name(), (name, blocks) -> blocks.without(block))));
        return where(links, link -> !requireNonNull(left.get(link.name())).hasTakedown());
    }

    /** After a restore from a backup, a link may have the block and an earlier destination. */
    private static Predicate<Link> restorable(Sweep sweep) {
        return selection(sweep).or(link -> link.blocks().has(sweep.block()));
    }

    private List<LinkName> restore(Sweep sweep, List<Link> links) {
        Map<LinkName, Blocks> left = new HashMap<>();
        links.forEach(link -> left.put(link.name(), link.blocks()));
        toLift(sweep, links)
                .forEach((block, holders) -> rulings.apply(
                                Ruling.Action.RESTORE, block, holders, sweep.reason(), sweep.actor())
                        .forEach(link -> left.computeIfPresent(link, (name, blocks) -> blocks.without(block))));
        return left.entrySet().stream()
                .filter(link -> !link.getValue().hasTakedown())
                .map(Map.Entry::getKey)
                .toList();
    }

    private Map<Block, List<Link>> toLift(Sweep sweep, List<Link> links) {
        Map<Block, List<Link>> holders = new LinkedHashMap<>();
        holders.put(sweep.block(), where(links, link -> link.blocks().has(sweep.block())));
        Set<String> unrecorded = new HashSet<>(history.unrecordedOfSweep(sweep.subject(), unrecorded(links)));
        if (sweep.includeListed()) {
            Blocklist lists = listings.current().merged();
            List<Link> delisted = where(
                    links,
                    link -> !link.isWiped() && link.destinations().stream().noneMatch(lists::lists));
            holders.put(LISTED, where(delisted, link -> link.blocks().has(LISTED)));
            unrecorded.addAll(history.unrecordedOfScans(unrecorded(delisted)));
        }
        holders.put(
                UNRECORDED, where(links, link -> unrecorded.contains(link.name().toString())));
        return holders;
    }

    private static List<String> unrecorded(List<Link> links) {
        return links.stream()
                .filter(link -> link.blocks().has(UNRECORDED))
                .map(link -> link.name().toString())
                .toList();
    }

    private static List<Link> where(List<Link> links, Predicate<Link> condition) {
        return links.stream().filter(condition).toList();
    }

    private static Predicate<Link> selection(Sweep sweep) {
        return leadsTo(sweep.host());
    }

    /** A host covers its subdomains, in any spelling. Null is any. */
    static Predicate<Link> leadsTo(@Nullable String host) {
        Blocklist hosts = host == null ? null : Blocklist.builder(0).block(host).build();
        return link -> link.destinations().stream().anyMatch(url -> hosts == null || hosts.lists(url));
    }
}
