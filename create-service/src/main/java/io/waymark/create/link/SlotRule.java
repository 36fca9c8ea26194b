package io.waymark.create.link;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkKey;
import io.waymark.core.link.LinkName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Inserts links so that no spelling ever reaches two. Every link first tries the empty slot, so the unique constraint
 * settles each race between kinds of code. A case-sensitive loser may then take its own spelling as the slot, if the
 * winner is case-sensitive too: that never changes, so reading it races with nothing.
 */
final class SlotRule {
    private final SqlClient tx;
    private final List<Link> links;
    private final Map<Integer, Insertion> settled = new HashMap<>();

    private SlotRule(SqlClient tx, List<Link> links) {
        this.tx = tx;
        this.links = links;
    }

    /** An answer for each link, in order. */
    static Uni<List<Insertion>> place(SqlClient tx, List<Link> links, Predicate<Link> chosen) {
        return VariantRule.conflicts(tx, links)
                .chain(variants -> PathRule.conflicts(tx, links, chosen).chain(paths -> {
                    Map<Integer, Link> conflicts = new HashMap<>(paths);
                    conflicts.putAll(variants);
                    return place(tx, links, conflicts);
                }));
    }

    /** The same, given the links that are known to stand in the way, by place in the list. */
    static Uni<List<Insertion>> place(SqlClient tx, List<Link> links, Map<Integer, Link> conflicts) {
        SlotRule rule = new SlotRule(tx, links);
        conflicts.forEach((index, holder) -> rule.settled.put(index, new Insertion(holder, false)));
        List<Integer> open = IntStream.range(0, links.size())
                .boxed()
                .filter(index -> !conflicts.containsKey(index))
                .toList();
        return rule.attempt(open, false)
                .chain(twins -> rule.attempt(twins, true))
                .map(none -> IntStream.range(0, links.size())
                        .mapToObj(index -> requireNonNull(rule.settled.get(index)))
                        .toList());
    }

    /** Settles what it can, and gives the places in the list of the links that may still be twins. */
    private Uni<List<Integer>> attempt(List<Integer> open, boolean asTwins) {
        return LinkTable.insert(tx, open.stream().map(links::get).toList(), asTwins)
                .map(inserted -> losers(open, inserted))
                .chain(losers -> LinkTable.byKeys(
                                tx,
                                losers.stream()
                                        .map(index -> links.get(index).key())
                                        .toList())
                        .map(holders -> possibleTwins(losers, holders)));
    }

    private List<Integer> losers(List<Integer> tried, Set<LinkName> inserted) {
        List<Integer> losers = new ArrayList<>();
        for (int index : tried) {
            if (inserted.remove(links.get(index).name())) {
                settled.put(index, new Insertion(links.get(index), true));
            } else {
                losers.add(index);
            }
        }
        return losers;
    }

    private List<Integer> possibleTwins(List<Integer> losers, Map<LinkKey, List<Link>> holders) {
        List<Integer> twins = new ArrayList<>();
        for (int index : losers) {
            Link link = links.get(index);
            inTheWay(link, requireNonNull(holders.get(link.key())))
                    .ifPresentOrElse(
                            holder -> settled.put(index, new Insertion(holder, false)), () -> twins.add(index));
        }
        return twins;
    }

    /** Of the rows with a new link's key, one that shares a spelling with it. */
    static Optional<Link> inTheWay(Link link, List<Link> holders) {
        return holders.stream()
                .filter(holder -> holder.isReachedBy(link.code()))
                .findFirst()
                .or(() -> holders.stream()
                        .filter(holder -> link.isReachedBy(holder.code()))
                        .findFirst());
    }
}
