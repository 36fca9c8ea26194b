package io.waymark.analytics.rollup;

import static java.util.Objects.requireNonNull;

import io.waymark.analytics.database.ColumnArrays;
import java.util.Comparator;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** Finds and locks the groups whose rollups serve campaigns, domains and workspaces. */
final class GroupRows {
    private static final Comparator<Group> ORDER = Comparator.comparing(Group::workspace)
            .thenComparing(Group::campaign)
            .thenComparing(Group::domain);

    record Group(String workspace, String campaign, String domain) {}

    private GroupRows() {}

    static void lock(Handle transaction, Map<Group, SubjectChange> groups) {
        ColumnArrays rows = new ColumnArrays();
        groups.keySet().stream()
                .sorted(ORDER)
                .forEach(group -> rows.add(group.workspace(), group.campaign(), group.domain()));
        rows.query(transaction, """
                INSERT INTO link_group AS g (workspace, campaign, domain) SELECT * FROM unnest(?, ?, ?)
                ON CONFLICT (workspace, campaign, domain) DO UPDATE SET id = g.id
                RETURNING workspace, campaign, domain, id
                """, row -> {
            Group group = new Group(row.getString(1), row.getString(2), row.getString(3));
            requireNonNull(groups.get(group)).id = row.getLong(4);
        });
    }
}
