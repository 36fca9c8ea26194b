package io.waymark.create.link.listing;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import io.waymark.contract.link.LinkJobsApi.TagCount;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Page;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.url.Destination;
import io.waymark.core.url.DomainName;
import io.waymark.create.link.ReadModel;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a workspace's links by the filters of a list. */
@Singleton
public final class LinkFinder {
    private static final int MOST_REPEATS = 20;
    private static final String TAGS = """
            SELECT min(tag COLLATE "C"), count(DISTINCT (domain, code)) FROM %s, unnest(tags) AS tag
            WHERE workspace = ? AND tags IS NOT NULL GROUP BY fold_case(tag) ORDER BY 2 DESC, 1 LIMIT 1000""";

    /** Each filter's values as they were sent. A link must match them all. */
    record Filters(
            List<String> searches,
            List<String> tags,
            List<String> statuses,
            List<String> domains,
            List<String> campaigns,
            List<String> externalIds) {
        static Filters of(LinkFilter filter) {
            return new Filters(
                    listOf(filter.q()),
                    requireNonNullElse(filter.tags(), List.of()),
                    listOf(filter.status()),
                    listOf(filter.domain()),
                    listOf(filter.campaign()),
                    listOf(filter.externalId()));
        }

        private static List<String> listOf(@Nullable String value) {
            return value == null ? List.of() : List.of(value);
        }
    }

    private final Database database;
    private final Search search;
    private final Clock clock;

    LinkFinder(Database database, Search search, Clock clock) {
        this.database = database;
        this.search = search;
        this.clock = clock;
    }

    public Uni<Page<Link>> page(String workspace, LinkFilter filter, @Nullable Cursor after, int size) {
        return page(workspace, Filters.of(filter), false, after, size);
    }

    Uni<Page<Link>> page(String workspace, Filters filters, boolean oldestFirst, @Nullable Cursor after, int size) {
        return ask(
                workspace,
                filters,
                (client, query) -> query.oldestFirst(oldestFirst).after(after).page(client, size));
    }

    public Uni<Long> count(String workspace, LinkFilter filter) {
        return ask(workspace, Filters.of(filter), (client, query) -> query.count(client));
    }

    /** The 1,000 most used. Spellings that differ only in case are one tag. */
    public Uni<List<TagCount>> tags(String workspace) {
        return database.read(client -> ReadModel.listTable(client)
                        .chain(table ->
                                Fragment.sql(TAGS.formatted(table), workspace).execute(client)))
                .map(rows -> SqlValues.list(rows, row -> new TagCount(row.getString(0), row.getLong(1))));
    }

    private <T> Uni<T> ask(String workspace, Filters filters, BiFunction<SqlClient, LinkQuery, Uni<T>> question) {
        List<SearchText> texts = values("q", filters.searches(), SearchText::new);
        LinkQuery query = new LinkQuery(workspace)
                .tags(values("tag", filters.tags(), Function.identity()))
                .statuses(values("status", filters.statuses(), LinkStatus::parse), clock.instant());
        values("domain", filters.domains(), DomainName::normalize).forEach(query::domain);
        values("campaign", filters.campaigns(), Function.identity()).forEach(query::campaign);
        values("externalId", filters.externalIds(), Function.identity()).forEach(query::externalId);
        return database.read(client -> search.filters(client, workspace, texts, query.isNarrow())
                .chain(found -> question.apply(client, query.matching(found))));
    }

    /** A filter's distinct values. An empty one is left out. */
    private static <T> List<T> values(String name, List<String> sent, Function<String, T> reader) {
        if (sent.size() > MOST_REPEATS) {
            throw new BadParameterException(name, "Give this filter " + MOST_REPEATS + " times at most.");
        }
        try {
            return sent.stream()
                    .flatMap(value -> Stream.ofNullable(Input.field(name, value).line(Destination.MAX_BYTES)))
                    .map(reader)
                    .distinct()
                    .toList();
        } catch (InvalidInputException invalid) {
            throw new BadParameterException(name, invalid.detail());
        }
    }
}
