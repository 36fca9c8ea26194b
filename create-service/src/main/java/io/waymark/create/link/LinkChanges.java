package io.waymark.create.link;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkEvent;
import io.waymark.core.link.LinkName;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.policy.Policy;
import io.waymark.create.audit.Audit;
import io.waymark.create.link.publishing.Outbox;
import io.waymark.create.link.publishing.cdn.CdnPurge;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.create.workspace.WorkspaceState;
import io.waymark.create.workspace.WriteLock;
import io.waymark.mapping.Invalidation;
import io.waymark.mapping.InvalidationHandler;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The one way in which a link changes: with its next version, history, audit event and outbox row, then announced and purged. It
 * takes no lock to read. A row that another writer got to first is read and judged again.
 */
@Singleton
public final class LinkChanges {
    private final Database database;
    private final InvalidationHandler invalidations;
    private final CdnPurge cdn;
    private final Clock clock;
    private final MeterRegistry metrics;

    LinkChanges(
            Database database, InvalidationHandler invalidations, CdnPurge cdn, Clock clock, MeterRegistry metrics) {
        this.database = database;
        this.invalidations = invalidations;
        this.cdn = cdn;
        this.clock = clock;
        this.metrics = metrics;
    }

    /**
     * Changes the links that exist among these, in one transaction.
     *
     * @param change gives its argument back to leave a link alone, or throws to change none; it may run more than once
     */
    public Uni<List<Change>> apply(List<LinkName> ids, Actor actor, UnaryOperator<Link> change) {
        return apply(ids, actor, change, (tx, changes) -> Uni.createFrom().voidItem());
    }

    /** The same, with more work for the end of the transaction. */
    public Uni<List<Change>> apply(
            List<LinkName> ids,
            Actor actor,
            UnaryOperator<Link> change,
            BiFunction<SqlClient, List<Change>, Uni<?>> alongside) {
        return database.transaction(
                tx -> WriteLock.enter(tx, requireNonNullElse(actor.workspace(), ""))
                        .chain(workspaceState -> write(tx, workspaceState, ids, actor, change))
                        .call(changes -> alongside.apply(tx, changes)),
                changes -> announce(happened(changes)));
    }

    private Uni<List<Change>> write(
            SqlClient tx, WorkspaceState workspaceState, List<LinkName> ids, Actor actor, UnaryOperator<Link> change) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        Function<Link, Change> judge = link -> {
            Change wanted = Change.of(
                    link,
                    actor.mayChange(link) ? change.apply(link) : link,
                    workspaceState.hasGoodRecord(link.workspace(), now),
                    now);
            if (actor.workspace() != null && wanted.happened() && !wanted.withdraws()) {
                workspaceState.requireEditing();
            }
            workspaceState.requireServable(wanted.after());
            return wanted;
        };
        return untilWritten(tx, ids, judge).call(changes -> record(tx, workspaceState, happened(changes), actor, now));
    }

    private static Uni<List<Change>> untilWritten(SqlClient tx, List<LinkName> ids, Function<Link, Change> judge) {
        if (ids.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        return Links.find(tx, ids)
                .map(found -> found.values().stream().distinct().map(judge).toList())
                .chain(wanted -> LinkTable.update(
                                tx, happened(wanted).stream().map(Change::after).toList())
                        .chain(written -> retryOvertaken(tx, wanted, written, judge)));
    }

    private static Uni<List<Change>> retryOvertaken(
            SqlClient tx, List<Change> wanted, Set<LinkName> written, Function<Link, Change> judge) {
        Predicate<Change> overtaken =
                change -> change.happened() && !written.contains(change.after().name());
        return untilWritten(
                        tx,
                        wanted.stream()
                                .filter(overtaken)
                                .map(change -> change.before().name())
                                .toList(),
                        judge)
                .map(retried -> Stream.concat(wanted.stream().filter(overtaken.negate()), retried.stream())
                        .toList());
    }

    private static Uni<Void> record(
            SqlClient tx, WorkspaceState workspaceState, List<Change> changes, Actor actor, Instant now) {
        if (changes.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        List<LinkEvent> events = new ArrayList<>();
        changes.stream()
                .collect(Collectors.groupingBy(Change::type, Collectors.mapping(Change::after, Collectors.toList())))
                .forEach((type, links) -> events.addAll(LinkEvents.of(type, links, now)));
        return PathRule.follow(tx, changes)
                .chain(() -> HistoryRows.follow(tx, changes, actor, now))
                .chain(() -> ClickCounts.follow(tx, changes))
                .chain(() -> ReadModel.follow(tx, workspaceState, changes))
                .chain(() -> TakedownEvidence.follow(tx, changes))
                .chain(() -> Audit.add(tx, LinkAudit.of(changes, actor)))
                .chain(() -> Outbox.add(tx, events))
                .chain(() -> WebhookEvents.follow(tx, changes))
                .chain(() -> endShares(tx, changes))
                .chain(() -> WorkspaceCounts.follow(tx, changes));
    }

    private static Uni<?> endShares(SqlClient tx, List<Change> changes) {
        List<Change> ending = changes.stream()
                .filter(change -> change.moves() || change.after().status() == LinkStatus.DELETED)
                .toList();
        return ending.isEmpty()
                ? Uni.createFrom().voidItem()
                : tx.preparedQuery("DELETE FROM stats_share WHERE link = ANY ($1)")
                        .execute(Tuple.of(SqlValues.texts(
                                ending, change -> change.after().name().toString())));
    }

    /** The CDN comes second, or it would fetch the old answer again. */
    private Uni<Void> announce(List<Change> changes) {
        if (changes.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        changes.forEach(change -> metrics.counter("waymark.links.changed", "type", Policy.spelling(change.type()))
                .increment());
        List<Link> links = changes.stream().map(Change::after).toList();
        return invalidations
                .handle(Invalidation.of(links.stream()
                        .map(link -> new Invalidation.Changed(link.key(), link.code(), link.version()))
                        .toList()))
                .invoke(() -> links.forEach(this::purge));
    }

    private void purge(Link link) {
        cdn.purge(link.domain(), link.code());
        if (!link.caseSensitive() && !link.folded().equals(link.code())) {
            cdn.purge(link.domain(), link.folded());
        }
    }

    private static List<Change> happened(List<Change> changes) {
        return changes.stream().filter(Change::happened).toList();
    }
}
