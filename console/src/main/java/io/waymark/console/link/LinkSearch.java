package io.waymark.console.link;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.stats.AllTotals;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The links that match a filter, with their clicks. Links and clicks are in different databases, so sorting by clicks is done here. */
public record LinkSearch(LinksApi links, StatsApi stats, LinkJobsApi jobs, LinkFilter filter) {
    /** The most that are read to be sorted. */
    public static final int MOST_SORTED = 5_000;

    /** The query of stats over all time. */
    public static final Map<String, String> ALL_TIME = Map.of("from", "1970-01-01", "interval", "month");

    private static final int LARGEST_PAGE = 1_000;

    public record Counted(LinkView link, LinkTotal total) {
        public long clicks() {
            return total.clicksWith(link.importedClicks());
        }
    }

    public long count() {
        return jobs.count(filter).links();
    }

    public LinksApi.LinkList page(boolean oldestFirst, long size, @Nullable String cursor) {
        Map<String, @Nullable String> query = new HashMap<>();
        query.put("q", filter.q());
        query.put("status", filter.status());
        query.put("domain", filter.domain());
        query.put("campaign", filter.campaign());
        query.put("externalId", filter.externalId());
        query.put("cursor", cursor);
        query.put("order", oldestFirst ? "oldest" : null);
        query.put("limit", String.valueOf(size));
        Map<String, String> given = new HashMap<>();
        query.forEach((name, value) -> Optional.ofNullable(value).ifPresent(set -> given.put(name, set)));
        return links.list(given, requireNonNullElse(filter.tags(), List.of()));
    }

    /** Reads past the first {@code skipped}, page by page. */
    public List<LinkView> slice(boolean oldestFirst, long skipped, int size) {
        List<LinkView> kept = new ArrayList<>();
        String cursor = null;
        long read = 0;
        do {
            LinksApi.LinkList page = page(oldestFirst, Math.min(LARGEST_PAGE, skipped + size - read), cursor);
            page.links().stream().skip(Math.max(0, skipped - read)).forEach(kept::add);
            read += page.links().size();
            cursor = page.nextCursor();
        } while (cursor != null && kept.size() < size);
        return kept;
    }

    /** Newest first. Empty if they are too many. */
    public Optional<List<LinkView>> all() {
        return count() > MOST_SORTED ? Optional.empty() : Optional.of(slice(false, 0, MOST_SORTED));
    }

    public List<Counted> counted(List<LinkView> some) {
        return Streams.zip(
                        some.stream(),
                        AllTotals.of(stats, Lists.transform(some, LinkView::name)).stream(),
                        Counted::new)
                .toList();
    }
}
