package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.mapping.LinkReader;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads links by name, whoever owns them. */
@Singleton
public final class Links {
    private final Database database;

    Links(Database database) {
        this.database = database;
    }

    public Uni<Optional<Link>> find(LinkName id) {
        return find(List.of(id)).map(found -> Optional.ofNullable(found.get(id)));
    }

    /** The link that each spelling reaches, where there is one. */
    public Uni<Map<LinkName, Link>> find(List<LinkName> ids) {
        return database.read(client -> find(client, ids));
    }

    /** The same, within a transaction. */
    public static Uni<Map<LinkName, Link>> find(SqlClient client, Collection<LinkName> ids) {
        return LinkTable.byKeys(client, ids.stream().map(LinkName::key).toList())
                .map(rows -> {
                    Map<LinkName, Link> found = new LinkedHashMap<>();
                    ids.forEach(id -> LinkTable.reached(rows, id).ifPresent(link -> found.put(id, link)));
                    return found;
                });
    }

    /** A workspace's links in these campaigns with these external ids. The empty texts keep the planner on the index of the ids. */
    public static Uni<List<Link>> ofRecipients(SqlClient client, String workspace, List<Link> like) {
        List<Link> named = like.stream()
                .filter(link -> link.campaign() != null && link.externalId() != null)
                .toList();
        return client.preparedQuery(
                        selectFrom("link")
                                + " WHERE external_id = ANY ($1) AND workspace || '' = $2 AND campaign || '' = ANY ($3) ORDER BY created_at")
                .execute(Tuple.of(
                        SqlValues.texts(named, Link::externalId),
                        workspace,
                        named.stream().map(Link::campaign).distinct().toArray(String[]::new)))
                .map(rows -> SqlValues.list(rows, Links::read));
    }

    /** All links whose codes differ from these in case at most. */
    public Uni<List<Link>> sharingKeys(List<LinkName> ids) {
        return database.read(client ->
                        LinkTable.byKeys(client, ids.stream().map(LinkName::key).toList()))
                .map(rows -> rows.values().stream().flatMap(List::stream).toList());
    }

    /** By place in the list, the link that {@link PathRule} would find in each one's way. */
    public Uni<Map<Integer, Link>> inTheirPaths(List<Link> wanted) {
        return database.read(client -> PathRule.foretell(client, wanted, link -> true));
    }

    /** The start of a query for whole links. */
    public static String selectFrom(String table) {
        return "SELECT " + LinkReader.WHOLE.columns() + " FROM " + table;
    }

    public static Link read(Row row) {
        return LinkReader.WHOLE.from(row::getValue);
    }

    /** For a row that begins with the domain and the code. */
    public static LinkName readName(Row row) {
        return new LinkName(row.getString(0), row.getString(1));
    }
}
