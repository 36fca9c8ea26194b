package io.waymark.create.moderation;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.contract.internal.Ruling;
import io.waymark.contract.internal.RulingsApi.Suspension;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Change;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.WriteLock;
import io.waymark.create.workspace.limit.WorkspaceRow;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Carries out what the abuse service has decided. */
@Singleton
final class Moderation {
    private static final Actor MODERATOR = Actor.system("moderator");

    private final LinkChanges changes;
    private final Database database;
    private final Clock clock;

    Moderation(LinkChanges changes, Database database, Clock clock) {
        this.clock = clock;
        this.changes = changes;
        this.database = database;
    }

    Uni<Ruling.Applied> apply(Ruling ruling) {
        Set<Ruling.Target> judged = Set.copyOf(ruling.links());
        List<LinkName> ids = judged.stream()
                .map(target -> new LinkName(target.domain(), target.code()))
                .toList();
        UnaryOperator<Link> ifUnchanged = link ->
                !link.isWiped() && judged.contains(targetOf(link)) ? ModeratorActions.apply(ruling, link) : link;
        return changes.apply(ids, MODERATOR, ifUnchanged, Moderation::keepRecords)
                .map(all -> new Ruling.Applied(all.stream()
                        .filter(Change::happened)
                        .map(change -> targetOf(change.after()))
                        .toList()));
    }

    Uni<Void> apply(Suspension suspension) {
        return database.writeEntities(() -> WriteLock.drain()
                        .chain(() -> WorkspaceRow.of(suspension.workspace()))
                        .invoke(row -> row.suspendedAt = suspension.suspended() ? clock.instant() : null))
                .replaceWithVoid();
    }

    /** A takedown costs a workspace its good record, and a restore gives it back. */
    private static Uni<?> keepRecords(SqlClient tx, List<Change> changes) {
        Map<String, Integer> takedowns = new TreeMap<>();
        for (Change change : changes) {
            takedowns.merge(
                    change.after().workspace(),
                    Boolean.compare(
                            change.after().isTakenDown(), change.before().isTakenDown()),
                    Integer::sum);
        }
        List<Tuple> rows = takedowns.entrySet().stream()
                .filter(count -> count.getValue() != 0)
                .map(count -> Tuple.of(count.getKey(), count.getValue()))
                .toList();
        if (rows.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return tx.preparedQuery("""
                        INSERT INTO workspace (id, takedowns) VALUES ($1, greatest($2::integer, 0))
                        ON CONFLICT (id) DO UPDATE SET takedowns = greatest(workspace.takedowns + $2::integer, 0)""").executeBatch(rows);
    }

    private static Ruling.Target targetOf(Link link) {
        return Ruling.Target.of(link.domain(), link.code(), requireNonNull(link.url()));
    }
}
