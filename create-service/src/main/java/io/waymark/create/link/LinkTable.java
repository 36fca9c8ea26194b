package io.waymark.create.link;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.code.EmojiVariants;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkKey;
import io.waymark.core.link.LinkName;
import io.waymark.create.storage.SqlValues;
import io.waymark.mapping.LinkColumn;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The statements on the link table. Each is valid on Citus: it names the keys with {@code folded = ANY}, and settles
 * races by the unique constraint or the version, never by {@code FOR UPDATE}.
 */
final class LinkTable {
    private static final String INSERT = insertInto("link") + " ON CONFLICT DO NOTHING RETURNING domain, code";
    private static final String UPDATE = "UPDATE link SET "
            + LinkColumn.ALL.stream()
                    .filter(column -> !LinkColumn.KEY.contains(column))
                    .map(column -> column.name() + " = " + LinkArrays.value(column))
                    .collect(Collectors.joining(", "))
            + " FROM " + LinkArrays.SOURCE
            + " WHERE link.folded = ANY (%s) AND link.domain = %s AND link.folded = %s AND link.code = %s AND link.version = %s - 1"
                    .formatted(
                            LinkArrays.parameter(LinkColumn.FOLDED),
                            LinkArrays.value(LinkColumn.DOMAIN),
                            LinkArrays.value(LinkColumn.FOLDED),
                            LinkArrays.value(LinkColumn.CODE),
                            LinkArrays.value(LinkColumn.VERSION))
            + " RETURNING link.domain, link.code";

    private static final int ROWS_PER_STATEMENT = 1_000;

    /** Two statements that took keys in different orders would deadlock. */
    private static final Comparator<Link> BY_KEY =
            Comparator.comparing(Link::folded).thenComparing(Link::domain);

    private LinkTable() {}

    /** Takes {@link LinkArrays#of}, then whether each row's slot is its own spelling. */
    static String insertInto(String table) {
        return "INSERT INTO " + table + " (" + LinkArrays.each(LinkColumn::name) + ", slot) SELECT "
                + LinkArrays.each(LinkArrays::value) + ", CASE WHEN $" + (LinkColumn.ALL.size() + 1)
                + " THEN " + LinkArrays.value(LinkColumn.CODE) + " ELSE '' END FROM " + LinkArrays.SOURCE;
    }

    /** The links that got their slot. Of two in the list with one spelling, it is the earlier. */
    static Uni<Set<LinkName>> insert(SqlClient tx, List<Link> links, boolean asTwins) {
        return write(tx, INSERT, links, arguments -> arguments.addBoolean(asTwins));
    }

    /** The links whose stored version was the one before theirs. */
    static Uni<Set<LinkName>> update(SqlClient tx, List<Link> links) {
        return write(tx, UPDATE, links, UnaryOperator.identity());
    }

    /** Every row of these keys and of their emoji variants: for each key, one link or its case twins. */
    static Uni<Map<LinkKey, List<Link>>> byKeys(SqlClient client, Collection<LinkKey> keys) {
        Map<String, List<LinkKey>> byDomain = keys.stream()
                .<LinkKey>mapMulti((key, all) -> {
                    all.accept(key);
                    EmojiVariants.of(key.folded()).forEach(variant -> all.accept(new LinkKey(key.domain(), variant)));
                })
                .distinct()
                .collect(Collectors.groupingBy(LinkKey::domain));
        return Multi.createFrom()
                .iterable(byDomain.entrySet())
                .onItem()
                .transformToUniAndConcatenate(domain -> client.preparedQuery(
                                Links.selectFrom("link") + " WHERE domain = $1 AND folded = ANY ($2)")
                        .execute(Tuple.of(domain.getKey(), SqlValues.texts(domain.getValue(), LinkKey::folded))))
                .onItem()
                .transformToIterable(rows -> SqlValues.list(rows, Links::read))
                .collect()
                .with(Collectors.groupingBy(Link::key));
    }

    static Optional<Link> reached(Map<LinkKey, List<Link>> rows, LinkName id) {
        return spelled(rows, id)
                .findFirst()
                .or(() -> id.emojiVariants().stream()
                        .flatMap(variant -> spelled(rows, variant))
                        .findFirst());
    }

    private static Stream<Link> spelled(Map<LinkKey, List<Link>> rows, LinkName id) {
        return rows.getOrDefault(id.key(), List.of()).stream().filter(link -> link.isReachedBy(id.code()));
    }

    private static Uni<Set<LinkName>> write(SqlClient tx, String sql, List<Link> links, UnaryOperator<Tuple> complete) {
        if (links.isEmpty()) {
            return Uni.createFrom().item(new HashSet<>());
        }
        // The parts are pipelined, in order: the database works on one while we encode the next and read the last.
        List<Uni<List<LinkName>>> parts =
                Lists.partition(links.stream().sorted(BY_KEY).toList(), ROWS_PER_STATEMENT).stream()
                        .map(part -> Uni.createFrom()
                                .item(() -> complete.apply(LinkArrays.of(part)))
                                .chain(arguments -> tx.preparedQuery(sql).execute(arguments))
                                .map(rows -> SqlValues.list(rows, Links::readName)))
                        .toList();
        return Uni.join().all(parts).andFailFast().map(written -> Sets.newHashSet(Iterables.concat(written)));
    }
}
