package io.waymark.create.link;

import com.google.common.base.Strings;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkEvent;
import io.waymark.create.storage.SqlValues;
import java.time.Instant;
import java.util.List;

/** Keeps the destinations that edits replace, and removes them with the link's own. */
final class HistoryRows {
    private static final String KEEP = """
            INSERT INTO link_history (domain, folded, code, version, url, other_urls, replaced_at, replaced_by)
            SELECT *, $7::timestamptz, $8::text FROM unnest($1::text[], $2::text[], $3::text[], $4::bigint[], $5::text[], $6::text[])""";
    private static final String WIPE = """
            DELETE FROM link_history AS history USING unnest($1::text[], $2::text[], $3::text[]) AS wiped (domain, folded, code)
            WHERE history.folded = ANY ($2::text[])
              AND history.domain = wiped.domain AND history.folded = wiped.folded AND history.code = wiped.code""";

    private HistoryRows() {}

    static Uni<Void> follow(SqlClient tx, List<Change> changes, Actor actor, Instant now) {
        List<Link> edited = before(changes, LinkEvent.Type.EDITED);
        List<Link> wiped = before(changes, LinkEvent.Type.WIPED);
        Tuple replaced = keys(edited)
                .addValue(edited.stream().map(Link::version).toArray(Long[]::new))
                .addValue(edited.stream().map(Link::url).toArray(String[]::new))
                .addValue(edited.stream()
                        .map(link -> Strings.emptyToNull(String.join("\n", link.otherDestinations())))
                        .toArray(String[]::new))
                .addValue(SqlValues.timestamp(now))
                .addValue(actor.name());
        return runFor(edited, tx, KEEP, replaced).chain(() -> runFor(wiped, tx, WIPE, keys(wiped)));
    }

    private static List<Link> before(List<Change> changes, LinkEvent.Type type) {
        return changes.stream()
                .filter(change -> change.type() == type)
                .map(Change::before)
                .filter(link -> !link.isWiped())
                .toList();
    }

    private static Tuple keys(List<Link> links) {
        return Tuple.of(
                SqlValues.texts(links, Link::domain),
                SqlValues.texts(links, Link::folded),
                SqlValues.texts(links, Link::code));
    }

    private static Uni<Void> runFor(List<Link> links, SqlClient tx, String sql, Tuple arguments) {
        return links.isEmpty()
                ? Uni.createFrom().voidItem()
                : tx.preparedQuery(sql).execute(arguments).replaceWithVoid();
    }
}
