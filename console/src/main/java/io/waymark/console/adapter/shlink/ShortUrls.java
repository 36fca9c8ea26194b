package io.waymark.console.adapter.shlink;

import com.google.common.base.Strings;
import io.waymark.console.adapter.KeyedApi;
import io.waymark.console.adapter.KeyedCall;
import io.waymark.console.form.Form;
import io.waymark.console.link.LinkSearch;
import io.waymark.console.link.LinkSearch.Counted;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.shlink.ShlinkApi;
import io.waymark.contract.shlink.ShlinkApi.ShortUrl;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.Input;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds links by Shlink's filters, and shows them in its shape. */
@Singleton
final class ShortUrls {
    private static final long MOST_SKIPPED = 100_000;
    private static final Map<String, Comparator<Counted>> ORDERS = Map.of(
            "dateCreated", Comparator.comparing(each -> each.link().createdAt()),
            "shortCode", Comparator.comparing(each -> each.link().code()),
            "longUrl",
                    Comparator.comparing(each -> Strings.nullToEmpty(each.link().url())),
            "title",
                    Comparator.comparing(each -> Strings.nullToEmpty(each.link().title())),
            "visits",
                    Comparator.comparingLong(
                            each -> each.clicks() + each.total().automated()),
            "nonBotVisits", Comparator.comparingLong(Counted::clicks));

    private final KeyedApi api;
    private final KeyedCall call;

    ShortUrls(KeyedApi api, KeyedCall call) {
        this.api = api;
        this.call = call;
    }

    String domain(@Nullable String given) {
        return Strings.isNullOrEmpty(given) || given.equals("DEFAULT") ? call.defaultDomain() : given;
    }

    LinkView require(String code) {
        LinkView link = api.of(LinksApi.class).get(domain(call.query().optional("domain")), code);
        ProblemType.NOT_FOUND.throwIf(link.status().equals("deleted"), "This link has ended.");
        return link;
    }

    Counted counted(LinkView link) {
        return api.search("", List.of(), null).counted(List.of(link)).get(0);
    }

    ShortUrl show(Counted counted) {
        LinkView link = counted.link();
        return new ShortUrl(
                link.code(),
                link.shortUrl(),
                Strings.nullToEmpty(link.url()),
                ShlinkBodies.time(link.createdAt()),
                ShlinkApi.VisitsSummary.of(counted.clicks(), counted.total().automated()),
                link.tags(),
                new ShlinkApi.Meta(
                        link.startsAt() == null ? null : ShlinkBodies.time(link.startsAt()),
                        link.expiresAt() == null ? null : ShlinkBodies.time(link.expiresAt()),
                        link.maxClicks()),
                link.domain().equals(call.defaultDomain()) ? null : link.domain(),
                link.title(),
                false,
                link.forwardQuery(),
                link.rules() != null,
                null);
    }

    /** Our list gives date order, a search, a domain and all of some tags. Anything else is worked out here, over a bounded number of links. */
    ShlinkApi.Paged<ShortUrl> list(Form query) {
        Paging paging = Paging.of(query, 10);
        List<String> tags = query.all("tags[]");
        boolean anyTag = tags.size() > 1 && !query.text("tagsMode").equals("all");
        LinkSearch search = api.search(
                query.text("searchTerm"),
                anyTag ? List.of() : tags,
                query.has("domain") ? domain(query.text("domain")) : null);
        String[] order = (query.has("orderBy") ? query.text("orderBy") : "dateCreated-DESC").split("-", 2);
        Comparator<Counted> ascending = ORDERS.get(order[0]);
        if (ascending == null) {
            throw new BadParameterException(
                    "orderBy",
                    Input.quote(order[0]) + " is not one of: " + String.join(", ", new TreeSet<>(ORDERS.keySet()))
                            + ".");
        }
        boolean down = order.length > 1 && order[1].equals("DESC");
        List<Predicate<LinkView>> others = otherFilters(query, anyTag);
        if (others.isEmpty()
                && order[0].equals("dateCreated")
                && paging.size() <= LinkSearch.MOST_SORTED
                && paging.skipped() <= MOST_SKIPPED) {
            return paging.around(
                    search.counted(search.slice(!down, paging.skipped(), paging.size())).stream()
                            .map(this::show)
                            .toList(),
                    search.count());
        }
        List<LinkView> all = search.all()
                .orElseThrow(
                        () -> new BadParameterException(
                                "orderBy",
                                "More than 5,000 links match. Narrow them by a search, a tag or a domain, or list them by date in pages."));
        List<Counted> sorted = search
                .counted(all.stream()
                        .filter(link -> others.stream().allMatch(filter -> filter.test(link)))
                        .toList())
                .stream()
                .sorted(down ? ascending.reversed() : ascending)
                .toList();
        return paging.around(paging.cut(sorted).stream().map(this::show).toList(), sorted.size());
    }

    private static List<Predicate<LinkView>> otherFilters(Form query, boolean anyTag) {
        List<Predicate<LinkView>> filters = new ArrayList<>();
        if (anyTag) {
            filters.add(link -> !Collections.disjoint(link.tags(), query.all("tags[]")));
        }
        List<String> excluded = query.all("excludeTags[]");
        if (!excluded.isEmpty()) {
            filters.add(link -> query.text("excludeTagsMode").equals("all")
                    ? !link.tags().containsAll(excluded)
                    : Collections.disjoint(link.tags(), excluded));
        }
        ShlinkBodies.time(query, "startDate")
                .ifPresent(start -> filters.add(link -> !link.createdAt().isBefore(start)));
        ShlinkBodies.time(query, "endDate")
                .ifPresent(end -> filters.add(link -> link.createdAt().getEpochSecond() <= end.getEpochSecond()));
        if (query.text("excludeMaxVisitsReached").equals("true")) {
            filters.add(link -> !Objects.equals(link.clicksLeft(), 0L));
        }
        if (query.text("excludePastValidUntil").equals("true")) {
            filters.add(link -> !link.status().equals("expired"));
        }
        if (query.has("apiKeyName")) {
            filters.add(link -> query.text("apiKeyName").equals(link.createdByName()));
        }
        return filters;
    }
}
