package io.waymark.create.link;

import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.create.storage.SqlValues;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Keeps a workspace's count of takedowns, which costs it its good record, and its campaigns' sizes, as links change or move. */
final class WorkspaceCounts {
    private static final String TAKEDOWNS = """
            INSERT INTO workspace (id, takedowns) VALUES ($1, greatest($2::integer, 0))
            ON CONFLICT (id) DO UPDATE SET takedowns = greatest(workspace.takedowns + $2::integer, 0)""";
    private static final String CAMPAIGNS = """
            INSERT INTO campaign (workspace, name, links, created_at) VALUES ($1, $2, $3, now())
            ON CONFLICT (workspace, name) DO UPDATE SET links = campaign.links + excluded.links""";

    private WorkspaceCounts() {}

    static Uni<Void> follow(SqlClient tx, List<Change> changes) {
        Map<String, Integer> takedowns = new TreeMap<>();
        Table<String, String, Long> campaigns = TreeBasedTable.create();
        for (Change change : changes) {
            // Deleting a link that was taken down clears nobody's record.
            if (!change.after().isWiped()) {
                takedowns.merge(change.before().workspace(), change.before().isTakenDown() ? -1 : 0, Integer::sum);
                takedowns.merge(change.after().workspace(), change.after().isTakenDown() ? 1 : 0, Integer::sum);
            }
            String campaign = change.after().campaign();
            if (change.moves() && campaign != null) {
                campaigns.row(change.before().workspace()).merge(campaign, -1L, Long::sum);
                campaigns.row(change.after().workspace()).merge(campaign, 1L, Long::sum);
            }
        }
        Set<String> joined = changes.stream()
                .filter(Change::moves)
                .map(change -> change.after().workspace())
                .collect(Collectors.toSet());
        List<Tuple> records = takedowns.entrySet().stream()
                .filter(count -> count.getValue() != 0 || joined.contains(count.getKey()))
                .map(count -> Tuple.of(count.getKey(), count.getValue()))
                .toList();
        List<Tuple> sizes = campaigns.cellSet().stream()
                .map(size -> Tuple.of(size.getRowKey(), size.getColumnKey(), size.getValue()))
                .toList();
        List<Tuple> left = campaigns.rowKeySet().stream().map(Tuple::of).toList();
        return SqlValues.executeEach(tx, TAKEDOWNS, records)
                .chain(() -> SqlValues.executeEach(tx, CAMPAIGNS, sizes))
                .chain(() ->
                        SqlValues.executeEach(tx, "DELETE FROM campaign WHERE workspace = $1 AND links <= 0", left));
    }
}
