package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.code.EmojiVariants;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Keeps out a code whose visitors already reach one of its {@link EmojiVariants}. Variants have different keys, so the
 * unique constraint can't settle their races: a lock that all variants share does, held until the commit.
 */
final class VariantRule {
    /** The first half of the advisory lock's key. */
    private static final int LOCK_SPACE = 0xFE0F;

    /** Codes share this many locks, so that a large batch can't fill the server's lock table. */
    private static final int LOCKS = 32;

    private VariantRule() {}

    /** By place in the list, the link that stands in the way. It may be an earlier one of the list. */
    static Uni<Map<Integer, Link>> conflicts(SqlClient tx, List<Link> links) {
        List<Integer> withEmoji = IntStream.range(0, links.size())
                .filter(index -> !EmojiVariants.of(links.get(index).code()).isEmpty())
                .boxed()
                .toList();
        if (withEmoji.isEmpty()) {
            return Uni.createFrom().item(Map.of());
        }
        List<LinkKey> keys =
                withEmoji.stream().map(index -> links.get(index).key()).toList();
        return lock(tx, keys).chain(() -> LinkTable.byKeys(tx, keys)).map(stored -> {
            Map<LinkKey, List<Link>> holders = new HashMap<>();
            stored.forEach((key, rows) -> holders.put(key, new ArrayList<>(rows)));
            Map<Integer, Link> conflicts = new HashMap<>();
            for (int index : withEmoji) {
                Link link = links.get(index);
                List<Link> sameKey = holders.computeIfAbsent(link.key(), key -> new ArrayList<>());
                if (SlotRule.inTheWay(link, sameKey).isEmpty()) {
                    variantOf(link, holders)
                            .ifPresentOrElse(holder -> conflicts.put(index, holder), () -> sameKey.add(link));
                }
            }
            return conflicts;
        });
    }

    private static Optional<Link> variantOf(Link link, Map<LinkKey, List<Link>> holders) {
        return link.name().emojiVariants().stream()
                .flatMap(variant -> holders.getOrDefault(variant.key(), List.of()).stream()
                        .filter(holder -> !link.caseSensitive() || holder.isReachedBy(variant.code())))
                .findFirst();
    }

    /** In order, or two transactions would deadlock. */
    private static Uni<Void> lock(SqlClient tx, List<LinkKey> keys) {
        Integer[] locks = keys.stream()
                .map(key -> Math.floorMod(
                        EmojiVariants.withoutSelectors(key.folded()).hashCode(), LOCKS))
                .distinct()
                .sorted()
                .toArray(Integer[]::new);
        return tx.preparedQuery("SELECT count(pg_advisory_xact_lock($1, n)) FROM unnest($2::int[]) AS n")
                .execute(Tuple.of(LOCK_SPACE).addArrayOfInteger(locks))
                .replaceWithVoid();
    }
}
