package io.waymark.console.link;

import io.waymark.console.form.Form;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import java.util.List;
import java.util.Map;

/** Reads the filters of the list of links from its address. */
final class ListFilter {
    private ListFilter() {}

    /** The filters that are on, as they were typed. */
    static Map<String, String> filled(Form query) {
        return query.filled("q", "tag", "status", "domain", "campaign");
    }

    static LinkFilter of(Form query, LinkJobsApi links) {
        List<String> tags = query.items("tag");
        // A tag that came by the API may hold a comma.
        if (tags.size() > 1 && links.count(LinkFilter.tagged(query.text("tag"))).links() > 0) {
            tags = List.of(query.text("tag"));
        }
        return new LinkFilter(
                query.optional("q"),
                tags.isEmpty() ? null : tags,
                query.optional("status"),
                query.optional("domain"),
                query.optional("campaign"),
                null);
    }
}
