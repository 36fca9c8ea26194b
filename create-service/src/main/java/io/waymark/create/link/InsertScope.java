package io.waymark.create.link;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkEvent;
import io.waymark.create.audit.Audit;
import io.waymark.create.link.publishing.Outbox;
import io.waymark.create.storage.SqlValues;
import io.waymark.create.workspace.WorkspaceState;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One transaction that makes links. */
public final class InsertScope {
    private static final String COUNT_CAMPAIGNS = """
            INSERT INTO campaign (workspace, name, links, created_at)
            SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[], $4::timestamptz[]) ORDER BY 1, 2
            ON CONFLICT (workspace, name) DO UPDATE SET links = campaign.links + excluded.links""";
    private static final String NOTE_FIRST_LINK = """
            INSERT INTO workspace (id, first_link_at) VALUES ($1, $2)
            ON CONFLICT (id) DO UPDATE SET first_link_at = coalesce(workspace.first_link_at, excluded.first_link_at)""";

    private record Campaign(String workspace, String name) {}

    private final SqlClient tx;
    private final WorkspaceState workspaceState;
    private final Actor actor;
    private final @Nullable String creator;
    private final Instant now;
    private final List<Link> inserted = new ArrayList<>();

    /** The actor has no workspace in a restore, whose rows go in as they are. */
    InsertScope(SqlClient tx, WorkspaceState workspaceState, Actor actor, Instant now) {
        this.tx = tx;
        this.workspaceState = workspaceState;
        this.actor = actor;
        this.creator = actor.workspace();
        this.now = now;
    }

    public SqlClient tx() {
        return tx;
    }

    public WorkspaceState workspaceState() {
        return workspaceState;
    }

    /** An answer for each link, in order. */
    public Uni<List<Insertion>> place(List<Link> links) {
        return place(links, link -> !link.caseSensitive());
    }

    /** {@code chosen} tells the codes that were not generated. */
    Uni<List<Insertion>> place(List<Link> links, Predicate<Link> chosen) {
        links.forEach(workspaceState::requireServable);
        List<Link> rows = creator != null && workspaceState.hasGoodRecord(creator, now)
                ? links.stream()
                        .map(link -> link.toBuilder().goodRecord(true).build())
                        .toList()
                : links;
        // An archive may hold emoji variants of one code that were both made by release 1.0.
        return (creator == null ? SlotRule.place(tx, rows, Map.of()) : SlotRule.place(tx, rows, chosen))
                .invoke(placed -> placed.stream()
                        .filter(Insertion::inserted)
                        .map(Insertion::link)
                        .forEach(inserted::add));
    }

    public int insertedCount() {
        return inserted.size();
    }

    /** The rows that many transactions share come last, so that they are held only for the commit. */
    Uni<Void> finish() {
        if (inserted.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return Outbox.add(tx, LinkEvents.of(LinkEvent.Type.CREATED, inserted, now))
                .chain(() -> PathRule.record(tx, inserted))
                .chain(() -> ReadModel.add(tx, workspaceState, inserted))
                .chain(() -> Audit.add(tx, LinkAudit.ofCreation(inserted, actor)))
                .chain(() -> WebhookEvents.ofCreation(tx, inserted))
                .chain(this::noteFirstLink)
                .chain(this::countCampaigns);
    }

    private Uni<Void> noteFirstLink() {
        return creator == null || workspaceState.firstLinkAt() != null
                ? Uni.createFrom().voidItem()
                : tx.preparedQuery(NOTE_FIRST_LINK)
                        .execute(Tuple.of(creator, SqlValues.timestamp(now)))
                        .replaceWithVoid();
    }

    private Uni<Void> countCampaigns() {
        Map<Campaign, List<Link>> campaigns = inserted.stream()
                .filter(link -> link.campaign() != null)
                .collect(
                        Collectors.groupingBy(link -> new Campaign(link.workspace(), requireNonNull(link.campaign()))));
        if (campaigns.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        Tuple counts = Tuple.of(
                SqlValues.texts(campaigns.keySet(), Campaign::workspace),
                SqlValues.texts(campaigns.keySet(), Campaign::name),
                campaigns.values().stream().map(links -> (long) links.size()).toArray(Long[]::new),
                campaigns.values().stream()
                        .map(links -> SqlValues.timestamp(links.get(0).createdAt()))
                        .toArray(OffsetDateTime[]::new));
        return tx.preparedQuery(COUNT_CAMPAIGNS).execute(counts).replaceWithVoid();
    }
}
