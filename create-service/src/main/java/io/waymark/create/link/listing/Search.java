package io.waymark.create.link.listing;

import static io.waymark.create.link.listing.Fragment.join;
import static io.waymark.create.link.listing.Fragment.sql;

import com.google.common.base.Utf8;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.ReadModel;
import io.waymark.create.storage.SqlValues;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Turns searches into filters. Any link is found by its short link, code or external id. Per-recipient links have no text
 * index, which would slow every send, so their text is searched only in a narrow list or among the newest links.
 */
@Singleton
final class Search {
    private static final int NEWEST_LINKS = 1_000;
    private static final int TRIGRAM_BYTES = 3;

    private final Site site;

    Search(Site site) {
        this.site = site;
    }

    /** {@code narrow} is {@link LinkQuery#isNarrow}. */
    Uni<List<Filter>> filters(SqlClient client, String workspace, List<SearchText> searches, boolean narrow) {
        List<SearchText> texts =
                searches.stream().filter(search -> !search.text().isEmpty()).toList();
        if (texts.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        Uni<Optional<Fragment>> newest = narrow ? Uni.createFrom().item(Optional.empty()) : newest(client, workspace);
        return newest.chain(recent -> domains(client, workspace)
                .chain(domains -> Multi.createFrom()
                        .iterable(texts)
                        .onItem()
                        .transformToUniAndConcatenate(text -> named(client, workspace, text.names(domains))
                                .map(named -> filter(workspace, text, named, recent)))
                        .collect()
                        .asList()));
    }

    /** With no {@code newest}, the text of every link is read. */
    private static Filter filter(String workspace, SearchText search, Fragment named, Optional<Fragment> newest) {
        Fragment hasText =
                join("AND", search.words().stream().map(Search::holds).toList());
        if (newest.isEmpty()) {
            return Filter.unindexed(join("OR", List.of(named, hasText)));
        }
        Fragment externalId = sql("external_id = ?", search.text());
        return new Filter(
                join("OR", List.of(named, externalId, sql("(NOT per_recipient OR ?) AND ?", newest.get(), hasText))),
                List.of(
                        named,
                        externalId,
                        sql("per_recipient AND ?", newest.get()),
                        sql(
                                "NOT per_recipient AND " + ListIndexes.TRIGRAMS + " @@ ?",
                                trigramQuery(workspace, search))));
    }

    private static Fragment holds(String word) {
        return anySpelling(word, "OR", spelling -> sql("strpos(" + ListIndexes.TEXT + ", fold_case(?)) > 0", spelling));
    }

    /** A word that is shorter than a trigram stands for many keys, so it is looked up only if there is no other. */
    private static Fragment trigramQuery(String workspace, SearchText search) {
        List<String> longWords = search.words().stream()
                .filter(word -> Utf8.encodedLength(word) >= TRIGRAM_BYTES)
                .toList();
        return join(
                "&&",
                (longWords.isEmpty() ? search.words() : longWords)
                        .stream()
                                .map(word -> anySpelling(
                                        word, "||", spelling -> sql("link_trigram_query(?, ?)", workspace, spelling)))
                                .toList());
    }

    private static Fragment anySpelling(String word, String or, Function<String, Fragment> each) {
        return join(or, SearchText.spellings(word).stream().map(each).toList());
    }

    /** The condition for being among the newest links. Empty if the workspace has no others. */
    private static Uni<Optional<Fragment>> newest(SqlClient client, String workspace) {
        String query = "SELECT created_at, code, domain FROM %s WHERE workspace = ? ORDER BY %s OFFSET %s LIMIT 1";
        return ReadModel.listTable(client)
                .chain(table -> sql(query.formatted(table, PageReader.NEWEST_FIRST, NEWEST_LINKS), workspace)
                        .execute(client))
                .map(rows -> SqlValues.first(
                        rows,
                        row -> sql(
                                "(workspace = ? AND (created_at, code, domain) > (?, ?, ?))",
                                workspace,
                                row.getOffsetDateTime(0),
                                row.getString(1),
                                row.getString(2))));
    }

    private Uni<List<String>> domains(SqlClient client, String workspace) {
        return sql(
                        "SELECT name FROM short_domain WHERE workspace IS NULL OR workspace = ? OR ? = ANY (string_to_array(open_to, chr(10)))",
                        workspace,
                        workspace)
                .execute(client)
                .map(rows -> {
                    List<String> domains = new ArrayList<>(SqlValues.list(rows, row -> row.getString(0)));
                    domains.add(site.defaultDomain());
                    return domains;
                });
    }

    /** The condition for being one of these links. It names them by the list's key: Citus's read model has no other. */
    private static Uni<Fragment> named(SqlClient client, String workspace, List<LinkName> names) {
        return sql(
                        "SELECT created_at, code, domain FROM link WHERE domain = ANY (?) AND folded = ANY (?) AND workspace = ?",
                        SqlValues.texts(names, LinkName::domain),
                        names.stream()
                                .map(name -> ShortCode.fold(name.code()))
                                .distinct()
                                .toArray(String[]::new),
                        workspace)
                .execute(client)
                .map(rows -> SqlValues.list(
                        rows,
                        row -> sql(
                                "workspace = ? AND created_at = ? AND code = ? AND domain = ?",
                                workspace,
                                row.getOffsetDateTime(0),
                                row.getString(1),
                                row.getString(2))))
                .map(keys -> keys.isEmpty() ? sql("false") : join("OR", keys));
    }
}
