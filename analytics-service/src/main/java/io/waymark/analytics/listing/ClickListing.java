package io.waymark.analytics.listing;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.waymark.analytics.classify.Cell;
import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.link.LinkDirectory;
import io.waymark.analytics.link.LinkTotals;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.contract.internal.ClickFeedApi.Extent;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.contract.internal.LinkRef;
import io.waymark.contract.stats.ClicksApi.ClickPage;
import io.waymark.contract.stats.ClicksApi.ListedClick;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import io.waymark.core.click.Click;
import io.waymark.core.click.FeedCursor;
import io.waymark.core.link.LinkName;
import io.waymark.core.link.Resolution;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Pages through a workspace's clicks in the order in which they were counted. */
@Singleton
final class ClickListing {
    static final int LARGEST_PAGE = 1_000;

    /** A page ends early past this many, so that a rare link in a busy workspace holds no connection for long. */
    private static final int MOST_UNPACKED = 500_000;

    private static final int MOST_ROWS_AT_A_TIME = 128;
    private static final String ROWS = """
            SELECT id, first_at, last_at, weight, size, texts, visits, position, erased
            FROM unnest(:workspaces) AS w (name), LATERAL (
                SELECT * FROM raw_batch WHERE workspace = w.name AND position BETWEEN :first AND :last
                    AND last_at >= :from AND first_at < :to AND (cardinality(:keys) = 0 OR keys @> :keys)
                ORDER BY position LIMIT :most) b
            ORDER BY position LIMIT :most""";

    private record Row(long position, RawBatch batch, int[] places) {}

    private record Found(String id, Visit visit, int weight) {
        LinkName link() {
            return visit.linkName();
        }
    }

    private record Read(List<Found> clicks, FeedCursor next, boolean more) {}

    private final Jdbi jdbi;
    private final LinkDirectory directory;

    ClickListing(Jdbi jdbi, LinkDirectory directory) {
        this.jdbi = jdbi;
        this.directory = directory;
    }

    Map<String, Extent> extents(List<String> workspaces) {
        return jdbi.withHandle(sql -> sql.createQuery(
                        "SELECT * FROM listing_extent WHERE workspace = ANY (:workspaces)")
                .bindArray("workspaces", String.class, workspaces)
                .map((row, context) -> Map.entry(
                        row.getString("workspace"), new Extent(row.getLong("newest"), row.getLong("dropped"))))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Where the listing ends now. Every batch before it is committed. */
    FeedCursor end() {
        return new FeedCursor(extent("").newest() + 1, 0);
    }

    /** The clicks from {@code cursor} up to {@code until}, which is not included. */
    ClickPage page(ClickFilter filter, FeedCursor cursor, FeedCursor until, int limit) {
        Read read = jdbi.withHandle(sql -> read(sql, filter, cursor, until, limit));
        List<Found> found = filter.firstOnly() ? firstClicks(filter.workspace(), read.clicks()) : read.clicks();
        Map<LinkName, ResolvedLink> links =
                directory.resolve(found.stream().map(Found::link).distinct().toList());
        List<ListedClick> clicks = new ArrayList<>();
        for (Found click : found) {
            ResolvedLink link = links.get(click.link());
            // A link that has moved away takes its clicks with it.
            if (link == null || link.workspace().equals(filter.workspace())) {
                clicks.add(listed(click, link == null ? null : link.externalId()));
            }
        }
        boolean gap = cursor.position() > 0
                && cursor.position() <= extent(filter.workspace()).dropped();
        return new ClickPage(clicks, read.next().toString(), read.more(), gap);
    }

    private Extent extent(String workspace) {
        return extents(List.of(workspace)).getOrDefault(workspace, new Extent(0, 0));
    }

    private static Read read(Handle sql, ClickFilter filter, FeedCursor cursor, FeedCursor until, int limit) {
        List<String> workspaces = workspacesOf(sql, filter);
        List<Found> found = new ArrayList<>();
        long first = cursor.position();
        // A row may have one click or thousands, so few are fetched at first.
        for (int unpacked = 0, most = 2; unpacked < MOST_UNPACKED; most = Math.min(most * 4, MOST_ROWS_AT_A_TIME)) {
            List<Row> rows = rows(
                    sql, workspaces, filter, first, until.place() == 0 ? until.position() - 1 : until.position(), most);
            for (Row row : rows) {
                List<Visit> visits = row.batch().unpack();
                for (int i = 0; i < visits.size(); i++) {
                    FeedCursor at = new FeedCursor(row.position(), row.places()[i]);
                    if (!at.isBefore(cursor) && at.isBefore(until) && filter.takes(visits.get(i))) {
                        if (found.size() == limit) {
                            return new Read(found, at, true);
                        }
                        found.add(new Found(
                                row.batch().id() + "-" + at.place(),
                                visits.get(i),
                                row.batch().weight()));
                    }
                }
                unpacked += visits.size();
                first = row.position() + 1;
            }
            if (rows.size() < most) {
                return new Read(found, until.isBefore(cursor) ? cursor : until, false);
            }
        }
        FeedCursor next = new FeedCursor(first, 0);
        return new Read(found, next.isBefore(until) ? next : until, true);
    }

    /** A link that has moved has clicks in the listings of its earlier owners. */
    private static List<String> workspacesOf(Handle sql, ClickFilter filter) {
        return filter.code() == null
                ? List.of(filter.workspace())
                : sql.select(
                                "SELECT ?::text UNION SELECT f.workspace FROM former_owner f, moved_link m WHERE (m.domain, m.code) = (?, ?)",
                                filter.workspace(),
                                filter.domain(),
                                filter.code())
                        .mapTo(String.class)
                        .list();
    }

    private static List<Row> rows(
            Handle sql, List<String> workspaces, ClickFilter filter, long first, long last, int most) {
        return sql.createQuery(ROWS)
                .bindArray("workspaces", String.class, workspaces)
                .bindArray("keys", Integer.class, filter.keys())
                .bind("first", first)
                .bind("last", last)
                .bind("most", most)
                .bind("from", filter.from())
                .bind("to", filter.to())
                .map((row, context) -> new Row(row.getLong("position"), RawBatches.read(row), RawBatches.places(row)))
                .list();
    }

    private List<Found> firstClicks(String workspace, List<Found> clicks) {
        List<LinkTotal> totals = jdbi.withHandle(sql -> LinkTotals.of(
                sql,
                Lists.transform(
                        clicks,
                        click -> new LinkRef(
                                workspace, click.link().domain(), click.link().code()))));
        Set<LinkName> seen = new HashSet<>();
        return IntStream.range(0, clicks.size())
                .filter(i -> Instant.ofEpochMilli(clicks.get(i).visit().click().atMillis())
                        .equals(totals.get(i).firstClickAt()))
                .mapToObj(clicks::get)
                .filter(click -> seen.add(click.link()))
                .toList();
    }

    private static ListedClick listed(Found found, @Nullable String externalId) {
        Click click = found.visit().click();
        Cell cell = found.visit().cell();
        return new ListedClick(
                found.id(),
                Instant.ofEpochMilli(click.atMillis()),
                click.domain(),
                click.code(),
                Strings.emptyToNull(click.campaign()),
                externalId,
                cell.kind().spelling(),
                cell.route().isEmpty() ? Resolution.DEFAULT_ROUTE : cell.route(),
                cell.country(),
                cell.city(),
                cell.device(),
                cell.browser(),
                cell.os(),
                cell.referrer(),
                found.weight());
    }
}
