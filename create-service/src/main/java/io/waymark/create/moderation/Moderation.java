package io.waymark.create.moderation;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.internal.Ruling;
import io.waymark.contract.internal.RulingsApi.Suspension;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.audit.Audit;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Change;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.WriteLock;
import io.waymark.create.workspace.limit.WorkspaceRow;
import io.waymark.create.workspace.team.Invitation;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Carries out what the abuse service has decided. */
@Singleton
final class Moderation {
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
        UnaryOperator<Link> ifUnchanged = link -> !link.isWiped() && judged.contains(Ruling.Target.of(link))
                ? ModeratorActions.apply(ruling, link)
                : link;
        return changes.apply(ids, Actor.MODERATOR, ifUnchanged)
                .map(all -> new Ruling.Applied(all.stream()
                        .filter(Change::happened)
                        .map(change -> Ruling.Target.of(change.after()))
                        .toList()));
    }

    Uni<Void> apply(Suspension suspension) {
        return database.writeEntities(() -> WriteLock.drain()
                        .chain(() -> WorkspaceRow.of(suspension.workspace()))
                        .invoke(row -> row.suspendedAt = suspension.suspended() ? clock.instant() : null)
                        .call(() -> Audit.add(
                                suspension.workspace(),
                                Actor.MODERATOR.name(),
                                suspension.suspended() ? "workspace.suspended" : "workspace.reinstated",
                                suspension.workspace(),
                                ""))
                        .call(() -> suspension.suspended()
                                ? Invitation.lapseWith(suspension.workspace())
                                : Uni.createFrom().voidItem()))
                .replaceWithVoid();
    }
}
