package io.waymark.create.link.listing;

import static io.waymark.create.link.listing.Fragment.sql;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.UnsignedBytes;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.core.input.Page;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.link.ReadModel;
import io.waymark.create.storage.Cursor;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The conditions of a list of one workspace's links. A link must meet them all. */
public final class LinkQuery {
    private static final Comparator<Link> NEWEST_FIRST = Comparator.comparing(Link::createdAt)
            .thenComparing(link -> link.code().getBytes(UTF_8), UnsignedBytes.lexicographicalComparator())
            .thenComparing(Link::domain)
            .reversed();

    private final String workspace;
    private final List<Fragment> scope = new ArrayList<>();
    private final List<Filter> filters = new ArrayList<>();
    private boolean narrow;
    private boolean oldestFirst;
    private @Nullable LinkStatus storedStatus;

    /** Set for {@code status=expired}: the links that have ended, and whose rows don't say so yet. */
    private @Nullable Filter ended;

    public LinkQuery(String workspace) {
        this.workspace = workspace;
        scope.add(sql("workspace = ?", workspace));
    }

    public LinkQuery campaign(String campaign) {
        return narrowTo(sql("campaign = ?", campaign));
    }

    LinkQuery externalId(String externalId) {
        return narrowTo(sql("external_id = ?", externalId));
    }

    /** Whether the list is of one campaign or external id. */
    boolean isNarrow() {
        return narrow;
    }

    LinkQuery domain(String domain) {
        Fragment condition = sql("domain = ?", domain);
        return matching(List.of(new Filter(condition, List.of(condition))));
    }

    /** In any letter case. */
    LinkQuery tags(List<String> tags) {
        if (!tags.isEmpty()) {
            Fragment condition = sql(
                    "tags IS NOT NULL AND " + ListIndexes.TAG_KEYS + " @> link_tag_keys(?, ?)",
                    workspace,
                    tags.toArray(String[]::new));
            filters.add(new Filter(condition, List.of(condition)));
        }
        return this;
    }

    /** With none, all but the deleted. No link has two. */
    LinkQuery statuses(List<LinkStatus> statuses, Instant now) {
        OffsetDateTime time = now.atOffset(ZoneOffset.UTC);
        if (statuses.size() != 1) {
            filters.add(Filter.unindexed(sql(statuses.isEmpty() ? "status <> 'deleted'" : "false")));
        } else if (statuses.get(0) == LinkStatus.ACTIVE) {
            filters.add(Filter.unindexed(
                    sql("status = 'active' AND coalesce(" + ListIndexes.ENDS_AT + ", 'infinity') > ?", time)));
        } else {
            storedStatus = statuses.get(0);
            ended = storedStatus == LinkStatus.EXPIRED ? endedBy(time) : null;
        }
        return this;
    }

    LinkQuery matching(List<Filter> more) {
        filters.addAll(more);
        return this;
    }

    /** Before {@link #after}. */
    LinkQuery oldestFirst(boolean oldest) {
        oldestFirst = oldest;
        return this;
    }

    public LinkQuery after(@Nullable Cursor cursor) {
        if (cursor != null) {
            scope.add(sql(
                    "(created_at, code, domain) " + (oldestFirst ? ">" : "<") + " (?, ?, ?)",
                    cursor.time().atOffset(ZoneOffset.UTC),
                    cursor.name(),
                    cursor.domain()));
        }
        return this;
    }

    /** The cursor with which a list of the newest first begins at this link. The table keeps microseconds. */
    public static Cursor startingAt(Link link) {
        return new Cursor(link.createdAt().plusNanos(1_000), link.code(), link.domain());
    }

    /** The newest first, unless told otherwise. */
    public Uni<Page<Link>> page(SqlClient client, int size) {
        // The ended come first, so that one that is wiped between the two reads is found twice and not missed.
        return ReadModel.listTable(client)
                .chain(table -> readEnded(client, table, size + 1)
                        .chain(unwiped -> read(client, table, size + 1).map(stored -> merge(stored, unwiped))))
                .map(links -> Page.of(links, size, link -> new Cursor(link.createdAt(), link.code(), link.domain())));
    }

    /** Active if any link is, else disabled if any has not ended, else empty. */
    public Uni<Optional<LinkStatus>> mostOpenStatus(SqlClient client, Instant now) {
        Fragment unended = sql(
                "? AND url IS NOT NULL AND coalesce(" + ListIndexes.ENDS_AT + ", 'infinity') > ?",
                Fragment.join("AND", scope),
                now.atOffset(ZoneOffset.UTC));
        return ReadModel.listTable(client)
                .chain(table -> sql(
                                "SELECT coalesce((SELECT status FROM %1$s WHERE ? AND status = 'active' LIMIT 1), (SELECT status FROM %1$s WHERE ? LIMIT 1))"
                                        .formatted(table),
                                unended,
                                unended)
                        .execute(client))
                .map(rows ->
                        Optional.ofNullable(rows.iterator().next().getString(0)).map(LinkStatus::parse));
    }

    Uni<Long> count(SqlClient client) {
        List<Fragment> conditions = new ArrayList<>(scope);
        filters.forEach(filter -> conditions.add(filter.condition()));
        if (storedStatus != null) {
            Fragment stored = sql("status = ?", storedStatus.spelling());
            conditions.add(ended == null ? stored : Fragment.join("OR", List.of(stored, ended.condition())));
        }
        return ReadModel.listTable(client)
                .chain(table -> sql("SELECT count(*) FROM " + table + " WHERE ?", Fragment.join("AND", conditions))
                        .execute(client))
                .map(rows -> rows.iterator().next().getLong(0));
    }

    private Uni<List<Link>> read(SqlClient client, String table, int wanted) {
        List<Fragment> conditions = new ArrayList<>(scope);
        String order = byAge();
        if (storedStatus != null && narrow) {
            conditions.add(sql("status = ?", storedStatus.spelling()));
        } else if (storedStatus != null) {
            // Only the status index gives this order. With "=", the planner drops the column from it, and for a common
            // status reads past all newer links.
            conditions.add(sql(
                    "status <> 'active' AND status BETWEEN ? AND ?", storedStatus.spelling(), storedStatus.spelling()));
            order = (oldestFirst ? "status, " : "status DESC, ") + order;
        }
        return new PageReader(client, table, workspace, conditions, order, filters, wanted).read();
    }

    private Uni<List<Link>> readEnded(SqlClient client, String table, int wanted) {
        if (ended == null) {
            return Uni.createFrom().item(List.of());
        }
        List<Filter> all = new ArrayList<>(filters);
        all.add(0, ended);
        return new PageReader(client, table, workspace, scope, byAge(), all, wanted).read();
    }

    /** The subqueries hide the times from the planner, whose statistics count links that were wiped long ago. */
    private Filter endedBy(OffsetDateTime now) {
        Fragment past = sql("BETWEEN (SELECT '-infinity'::timestamptz) AND (SELECT ?::timestamptz)", now);
        return new Filter(
                sql("status = 'active' AND " + ListIndexes.ENDS_AT + " <= ?", now),
                List.of(
                        sql(
                                "workspace = ? AND " + ListIndexes.ENDING + " AND " + ListIndexes.ENDS_AT + " ?",
                                workspace,
                                past),
                        sql("per_recipient AND url IS NOT NULL AND expires_at ?", past)));
    }

    private LinkQuery narrowTo(Fragment condition) {
        scope.add(condition);
        narrow = true;
        return this;
    }

    private String byAge() {
        return oldestFirst ? PageReader.OLDEST_FIRST : PageReader.NEWEST_FIRST;
    }

    private List<Link> merge(List<Link> stored, List<Link> unwiped) {
        if (unwiped.isEmpty()) {
            return stored;
        }
        Set<Link> links = new TreeSet<>(oldestFirst ? NEWEST_FIRST.reversed() : NEWEST_FIRST);
        links.addAll(stored);
        links.addAll(unwiped);
        return List.copyOf(links);
    }
}
