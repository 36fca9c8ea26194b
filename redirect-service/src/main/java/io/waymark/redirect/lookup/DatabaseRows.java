package io.waymark.redirect.lookup;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.pgclient.PgConnection;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.Tuple;
import io.waymark.core.blocklist.WebRiskWarning;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Policy;
import io.waymark.mapping.LinkKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads links from the mapping database's primary or from a replica. */
final class DatabaseRows implements RowSource {
    /** {@code now()} is taken before the statement's snapshot. A replica's rows are as old as the heartbeat it has. */
    enum Role {
        PRIMARY("now()"),
        REPLICA("(SELECT beat_at FROM heartbeat)");

        private final String query;

        Role(String asOf) {
            query = """
                    SELECT folded, date_part('epoch', %s), code, case_sensitive, version, status, url,
                           date_part('epoch', expires_at), date_part('epoch', retires_at), forward_query, per_recipient,
                           cleared, date_part('epoch', unscanned_since), good_record, workspace, campaign, disabled_reason
                    FROM link WHERE domain = $1 AND folded = ANY($2)""".formatted(asOf);
        }
    }

    private final Role role;
    private final Line<PgConnection> line;
    private final JoinedReads reads;

    DatabaseRows(Context loop, Role role, Line<PgConnection> line, MeterRegistry metrics) {
        this.role = role;
        this.line = line;
        this.reads = new JoinedReads(
                loop, metrics, Policy.spelling(role), keys -> line.ask(connection -> query(connection, keys)));
    }

    @Override
    public Future<Rows> read(LinkKey key) {
        return line.isUp() ? reads.read(key) : Future.failedFuture("The database is not answering");
    }

    @Override
    public boolean isUp() {
        return line.isUp();
    }

    /** One statement for each domain, pipelined. This form asks only the shards concerned on Citus. */
    private Future<Map<LinkKey, Rows>> query(PgConnection connection, List<LinkKey> keys) {
        Map<String, List<String>> byDomain = new HashMap<>();
        keys.forEach(key -> byDomain.computeIfAbsent(key.domain(), unused -> new ArrayList<>())
                .add(key.folded()));
        Map<LinkKey, Rows> found = Maps.newHashMapWithExpectedSize(keys.size());
        List<Future<?>> statements = new ArrayList<>();
        byDomain.forEach((domain, folded) -> statements.add(connection
                .preparedQuery(role.query)
                .execute(Tuple.of(domain).addArrayOfString(folded.toArray(String[]::new)))
                .map(rows -> collect(domain, rows, found))));
        return Future.all(statements).map(found);
    }

    private static Map<LinkKey, Rows> collect(String domain, RowSet<Row> rows, Map<LinkKey, Rows> found) {
        for (Row row : rows) {
            found.merge(
                    new LinkKey(domain, row.getString(0)),
                    new Rows(millis(row, 1), List.of(link(row))),
                    (first, twin) -> new Rows(
                            first.asOf(),
                            Stream.concat(first.links().stream(), twin.links().stream())
                                    .toList()));
        }
        return found;
    }

    private static ServedLink link(Row row) {
        return new ServedLink(
                row.getString(2),
                row.getBoolean(3),
                row.getLong(4),
                LinkStatus.parse(row.getString(5)),
                row.getString(6),
                millis(row, 7),
                millis(row, 8),
                row.getBoolean(9),
                row.getBoolean(10),
                row.getBoolean(11),
                millis(row, 12),
                row.getBoolean(13),
                row.getString(14),
                row.getString(15),
                webRiskThreat(row.getString(16)));
    }

    private static @Nullable String webRiskThreat(@Nullable String disabledReason) {
        WebRiskWarning warning = disabledReason == null ? null : WebRiskWarning.parse(disabledReason);
        return warning == null ? null : warning.threat();
    }

    /** Times come as seconds in a float, which is several times cheaper to decode than a timestamp. */
    static long millis(Row row, int column) {
        Double seconds = row.getDouble(column);
        return seconds == null ? ServedLink.NEVER : Math.round(seconds * 1000);
    }
}
