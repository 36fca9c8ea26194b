package io.waymark.redirect.lookup;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.pgclient.PgConnection;
import io.vertx.pgclient.PgException;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkKey;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Policy;
import io.waymark.mapping.LinkColumn;
import io.waymark.mapping.LinkReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads links from the mapping database's primary or from a replica. */
final class DatabaseLinks implements LinkSource {
    private static final String UNDEFINED_COLUMN = "42703";
    private static final LinkReader READER = new LinkReader(LinkColumn.SERVED);

    /** {@code now()} is taken before the statement's snapshot. A replica's rows are as old as the heartbeat it has. */
    enum Role {
        PRIMARY("now()"),
        REPLICA("(SELECT beat_at FROM heartbeat)");

        private final String query;

        /** For a replica that starts before the create service has migrated. */
        private final String queryBeforeMigration;

        Role(String asOf) {
            query = "SELECT %s, date_part('epoch', %s) FROM link WHERE domain = $1 AND folded = ANY($2)"
                    .formatted(READER.columns(), asOf);
            queryBeforeMigration = query.replace(LinkColumn.BEHAVIOUR.name(), "NULL");
        }
    }

    private final Role role;
    private final GuardedConnection<PgConnection> guarded;
    private final BatchedReads reads;

    DatabaseLinks(Context loop, Role role, GuardedConnection<PgConnection> guarded, MeterRegistry metrics) {
        this.role = role;
        this.guarded = guarded;
        this.reads = new BatchedReads(
                loop, metrics, Policy.spelling(role), keys -> guarded.call(connection -> query(connection, keys)));
    }

    @Override
    public Future<CacheEntry> read(LinkKey key) {
        return guarded.isUp() ? reads.read(key) : Future.failedFuture("The database is not answering");
    }

    @Override
    public boolean isUp() {
        return guarded.isUp();
    }

    /** One statement for each domain, pipelined. This form asks only the shards concerned on Citus. */
    private Future<Map<LinkKey, CacheEntry>> query(PgConnection connection, List<LinkKey> keys) {
        Map<String, List<String>> byDomain = new HashMap<>();
        keys.forEach(key -> byDomain.computeIfAbsent(key.domain(), unused -> new ArrayList<>())
                .add(key.folded()));
        Map<LinkKey, CacheEntry> found = Maps.newHashMapWithExpectedSize(keys.size());
        List<Future<?>> statements = new ArrayList<>();
        byDomain.forEach((domain, folded) ->
                statements.add(select(connection, Tuple.of(domain).addArrayOfString(folded.toArray(String[]::new)))
                        .map(rows -> collect(domain, rows, found))));
        return Future.all(statements).map(found);
    }

    private Future<RowSet<Row>> select(PgConnection connection, Tuple key) {
        return connection
                .preparedQuery(role.query)
                .execute(key)
                .recover(failure -> failure instanceof PgException refused
                                && UNDEFINED_COLUMN.equals(refused.getSqlState())
                        ? connection.preparedQuery(role.queryBeforeMigration).execute(key)
                        : Future.failedFuture(failure));
    }

    private static Map<LinkKey, CacheEntry> collect(String domain, RowSet<Row> rows, Map<LinkKey, CacheEntry> found) {
        for (Row row : rows) {
            Link link = READER.from(row::getValue);
            found.merge(
                    new LinkKey(domain, link.folded()),
                    new CacheEntry(millis(row, row.size() - 1), List.of(ServedLink.of(link))),
                    (first, twin) -> new CacheEntry(
                            first.asOf(),
                            Stream.concat(first.links().stream(), twin.links().stream())
                                    .toList()));
        }
        return found;
    }

    /** Times come as seconds in a float, which is several times cheaper to decode than a timestamp. */
    static long millis(Row row, int column) {
        Double seconds = row.getDouble(column);
        return seconds == null ? ServedLink.NEVER : Math.round(seconds * 1000);
    }
}
