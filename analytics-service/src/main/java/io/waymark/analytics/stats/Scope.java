package io.waymark.analytics.stats;

import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** A workspace's links, or those of them in one campaign or on one domain. */
record Scope(
        String workspace,
        @Nullable String campaign,
        @Nullable String domain) {
    /** SQL for a table that has the three columns. Pass the query to {@link #bind}. */
    String condition() {
        return "workspace = :workspace" + (campaign == null ? "" : " AND campaign = :campaign")
                + (domain == null ? "" : " AND domain = :domain");
    }

    Query bind(Query query) {
        if (campaign != null) {
            query.bind("campaign", campaign);
        }
        if (domain != null) {
            query.bind("domain", domain);
        }
        return query.bind("workspace", workspace);
    }
}
