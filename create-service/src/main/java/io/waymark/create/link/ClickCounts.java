package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The clicks that links with a limit have given out. A limit counts from when it is set, and removing it forgets the count. */
final class ClickCounts {
    private static final String TAKE = """
            INSERT INTO link_click_count AS counted (domain, code, used) VALUES ($1, $2, $3::bigint + 1)
            ON CONFLICT (domain, code) DO UPDATE SET used = greatest(counted.used, $3) + 1 WHERE counted.used < $4
            RETURNING used""";
    private static final String THESE =
            " FROM link_click_count WHERE (domain, code) IN (SELECT * FROM unnest($1::text[], $2::text[]))";

    private ClickCounts() {}

    /** The count with this click, or empty if the limit had been reached. One statement, so that no two take the last. */
    static Uni<Optional<Long>> take(Database database, Link link, long most) {
        return database.query(
                        TAKE,
                        Tuple.of(link.domain(), link.code(), link.behaviour().clicksUsed(), most))
                .map(rows -> SqlValues.first(rows, row -> row.getLong(0)));
    }

    /** The same links, with their present counts. */
    static Uni<List<Link>> fillIn(Database database, List<Link> links) {
        List<Link> limited = links.stream()
                .filter(link -> link.behaviour().maxClicks() != null)
                .toList();
        if (limited.isEmpty()) {
            return Uni.createFrom().item(links);
        }
        return database.query("SELECT domain, code, used" + THESE, names(limited))
                .map(rows -> {
                    Map<LinkName, Long> used = new HashMap<>();
                    rows.forEach(row -> used.put(Links.readName(row), row.getLong(2)));
                    return links.stream()
                            .map(link -> withUsed(link, used.getOrDefault(link.name(), 0L)))
                            .toList();
                });
    }

    static Link withUsed(Link link, long used) {
        Behaviour behaviour = link.behaviour();
        return behaviour.maxClicks() == null || used <= behaviour.clicksUsed()
                ? link
                : link.toBuilder()
                        .behaviour(behaviour.toBuilder().clicksUsed(used).build())
                        .build();
    }

    static Uni<Void> follow(SqlClient tx, List<Change> changes) {
        List<Link> freed = changes.stream()
                .filter(change -> change.before().behaviour().maxClicks() != null
                        && change.after().behaviour().maxClicks() == null)
                .map(Change::after)
                .toList();
        return freed.isEmpty()
                ? Uni.createFrom().voidItem()
                : tx.preparedQuery("DELETE" + THESE).execute(names(freed)).replaceWithVoid();
    }

    private static Tuple names(List<Link> links) {
        return Tuple.of(SqlValues.texts(links, Link::domain), SqlValues.texts(links, Link::code));
    }
}
