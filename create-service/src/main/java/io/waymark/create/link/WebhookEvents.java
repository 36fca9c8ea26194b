package io.waymark.create.link;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.create.storage.SqlValues;
import java.util.List;
import java.util.Set;

/** Notes, in a write's own transaction, which links it touched, where their workspace has a webhook for links. */
final class WebhookEvents {
    private static final int LINKS_A_ROW = 500;
    private static final String LISTENING =
            "SELECT DISTINCT workspace FROM webhook WHERE workspace = ANY ($1) AND events LIKE '%link.%'";

    private record Kind(String workspace, String type) {}

    private WebhookEvents() {}

    static Uni<Void> ofCreation(SqlClient tx, List<Link> links) {
        return add(tx, Multimaps.index(links, link -> new Kind(link.workspace(), "link.created")));
    }

    static Uni<Void> follow(SqlClient tx, List<Change> changes) {
        ListMultimap<Kind, Link> links = LinkedListMultimap.create();
        changes.forEach(change -> LinkAudit.kindsOf(change.before(), change.after())
                .forEach(kind -> links.put(
                        new Kind(
                                kind.workspace(),
                                "link."
                                        + (Set.of("deleted", "taken-down").contains(kind.verb())
                                                ? kind.verb()
                                                : "changed")),
                        change.after())));
        return add(tx, links);
    }

    private static Uni<Void> add(SqlClient tx, ListMultimap<Kind, Link> byKind) {
        return tx.preparedQuery(LISTENING)
                .execute(Tuple.of(SqlValues.texts(byKind.keySet(), Kind::workspace)))
                .map(rows -> SqlValues.list(rows, row -> row.getString(0)))
                .chain(listening -> SqlValues.executeEach(
                        tx,
                        "INSERT INTO webhook_event (workspace, type, links) VALUES ($1, $2, $3)",
                        byKind.keySet().stream()
                                .filter(kind -> listening.contains(kind.workspace()))
                                .flatMap(kind -> Lists.partition(byKind.get(kind), LINKS_A_ROW).stream()
                                        .map(links -> Tuple.of(
                                                kind.workspace(),
                                                kind.type(),
                                                SqlValues.texts(
                                                        links,
                                                        link -> link.name().toString()))))
                                .toList()));
    }
}
