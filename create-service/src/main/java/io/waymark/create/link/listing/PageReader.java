package io.waymark.create.link.listing;

import static io.waymark.create.link.listing.Fragment.join;
import static io.waymark.create.link.listing.Fragment.sql;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.core.link.Link;
import io.waymark.create.link.Links;
import io.waymark.create.storage.SqlValues;
import io.waymark.mapping.LinkReader;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the first links that match, without reading a whole workspace.
 *
 * <p>Common matches are found soonest by reading links in order, and rare or old ones by asking a filter's index and
 * sorting. The planner can't tell which, since it takes matches to be spread evenly over time. So both are tried with a
 * limit on the rows, which grows until one of them gives the whole answer.
 *
 * @param scope conditions that an index serves in {@code order}
 */
record PageReader(
        SqlClient client,
        String table,
        String workspace,
        List<Fragment> scope,
        String order,
        List<Filter> filters,
        int wanted) {
    static final String NEWEST_FIRST = "created_at DESC, code DESC, domain DESC";
    static final String OLDEST_FIRST = "created_at, code, domain";

    private static final int FIRST_WINDOW = 500;
    private static final int GROWTH = 8;

    /** What an index gives is likely to match, so it may give more than is read in order. */
    private static final int LOOKUP_FACTOR = 20;

    /** {@code complete} says that the limit left no candidate out. */
    private record Attempt(List<Link> links, boolean complete) {}

    Uni<List<Link>> read() {
        List<Filter> indexed =
                filters.stream().filter(filter -> !filter.lookups().isEmpty()).toList();
        if (indexed.isEmpty()) {
            return scan();
        }
        return ListIndexes.areBuilt(client, table)
                .chain(built -> built ? inOrder(FIRST_WINDOW + wanted, indexed) : scan());
    }

    private Uni<List<Link>> scan() {
        return sql(Links.selectFrom(table) + " WHERE ? ORDER BY " + order + " LIMIT " + wanted, conditions())
                .execute(client)
                .map(rows -> SqlValues.list(rows, Links::read));
    }

    private Uni<List<Link>> inOrder(long window, List<Filter> indexed) {
        return among(sql(Links.selectFrom(table) + " WHERE ? ORDER BY " + order, join("AND", scope)), window)
                .chain(found -> found.complete() || found.links().size() == wanted
                        ? Uni.createFrom().item(found.links())
                        : byIndex(window, indexed, 0));
    }

    private Uni<List<Link>> byIndex(long window, List<Filter> indexed, int next) {
        if (next == indexed.size()) {
            return inOrder(window * GROWTH, indexed);
        }
        List<Fragment> selects =
                indexed.get(next).lookups().stream().map(this::select).toList();
        return among(join("UNION ALL", selects), window * LOOKUP_FACTOR)
                .chain(found ->
                        found.complete() ? Uni.createFrom().item(found.links()) : byIndex(window, indexed, next + 1));
    }

    /** Citus needs the workspace to pick a shard. Elsewhere it would only tempt the planner to read its whole index. */
    private Fragment select(Fragment lookup) {
        return table.equals("link")
                ? sql(Links.selectFrom("link") + " WHERE ?", lookup)
                : sql(Links.selectFrom(table) + " WHERE workspace = ? AND ?", workspace, lookup);
    }

    /** The outer join gives the count a row where nothing matches. */
    private Uni<Attempt> among(Fragment candidates, long limit) {
        String query =
                """
                WITH candidate AS MATERIALIZED (? LIMIT ?)
                SELECT %2$s, candidates FROM (SELECT count(*) AS candidates FROM candidate) AS counted LEFT JOIN (
                    SELECT DISTINCT ON (created_at, code, domain) * FROM candidate WHERE ? ORDER BY %1$s LIMIT ?
                ) AS page ON true ORDER BY %1$s""".formatted(order.endsWith(NEWEST_FIRST) ? NEWEST_FIRST : OLDEST_FIRST, LinkReader.WHOLE.columns());
        return sql(query, candidates, limit, conditions(), (long) wanted)
                .execute(client)
                .map(answer -> {
                    List<Row> rows = SqlValues.list(answer, row -> row);
                    return new Attempt(
                            rows.stream()
                                    .filter(row -> row.getString("code") != null)
                                    .map(Links::read)
                                    .toList(),
                            rows.get(0).getLong("candidates") < limit);
                });
    }

    private Fragment conditions() {
        return join(
                "AND",
                Stream.concat(scope.stream(), filters.stream().map(Filter::condition))
                        .toList());
    }
}
