package io.waymark.analytics.stats;

import com.google.common.collect.Lists;
import io.waymark.core.link.LinkName;
import java.util.List;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** A workspace's links, or those of them in one campaign, on one domain or in a list. */
record Scope(
        String workspace,
        @Nullable String campaign,
        @Nullable String domain,
        @Nullable List<LinkName> links) {
    Scope(String workspace, @Nullable String campaign, @Nullable String domain) {
        this(workspace, campaign, domain, null);
    }

    static Scope of(String workspace, List<LinkName> links) {
        return new Scope(workspace, null, null, links);
    }

    /** SQL for a table that has the columns that it names. Pass the query to {@link #bind}. */
    String condition() {
        return "workspace = :workspace" + (campaign == null ? "" : " AND campaign = :campaign")
                + (domain == null ? "" : " AND domain = :domain")
                + (links == null ? "" : " AND (domain, code) IN (SELECT * FROM unnest(:domains, :codes))");
    }

    /** The table that numbers its rollups. */
    String subjects() {
        return links == null ? "link_group" : "link_total";
    }

    Query bind(Query query) {
        if (campaign != null) {
            query.bind("campaign", campaign);
        }
        if (domain != null) {
            query.bind("domain", domain);
        }
        if (links != null) {
            query.bindArray("domains", String.class, Lists.transform(links, LinkName::domain))
                    .bindArray("codes", String.class, Lists.transform(links, LinkName::code));
        }
        return query.bind("workspace", workspace);
    }
}
