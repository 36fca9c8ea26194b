package io.waymark.create.listing;

import com.google.common.base.CharMatcher;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.database.Rows;
import io.waymark.create.link.Link;
import io.waymark.create.link.Links;
import io.waymark.create.link.ReadModel;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The conditions of a list of one workspace's links. Each method that is given null adds none. */
public final class LinkQuery {
    private static final String ENDS_AT = "coalesce(least(expires_at, retires_at), 'infinity')";

    private final List<String> conditions = new ArrayList<>();
    private final List<Object> arguments = new ArrayList<>();

    public LinkQuery(String workspace) {
        conditions.add("workspace = " + bind(workspace));
    }

    public LinkQuery campaign(@Nullable String campaign) {
        return where(campaign, value -> "campaign = " + value);
    }

    LinkQuery domain(@Nullable String domain) {
        return where(domain, value -> "domain = " + value);
    }

    LinkQuery externalId(@Nullable String externalId) {
        return where(externalId, value -> "external_id = " + value);
    }

    LinkQuery tag(@Nullable String tag) {
        return where(tag, value -> "tags @> ARRAY[" + value + "::text]");
    }

    /** With no status, all but the deleted. */
    LinkQuery status(@Nullable LinkStatus status, Instant now) {
        Supplier<String> time = () -> bind(now.atOffset(ZoneOffset.UTC));
        conditions.add(
                status == null
                        ? "status <> 'deleted'"
                        : switch (status) {
                            case ACTIVE -> "status = 'active' AND " + ENDS_AT + " > " + time.get();
                            case EXPIRED ->
                                "(status = 'expired' OR status = 'active' AND " + ENDS_AT + " <= " + time.get() + ")";
                            case DISABLED -> "status = 'disabled'";
                            case DELETED -> "status = 'deleted'";
                        });
        return this;
    }

    /** Finds the text, in any case, in a link's code, destination, title, tags or external id. */
    LinkQuery search(@Nullable String text) {
        if (text != null) {
            // A database's own locale may be C, which knows the cases of ASCII alone. ICU knows all, and is slower.
            String collation = CharMatcher.ascii().matchesAllOf(text) ? "C" : "und-x-icu";
            conditions.add("""
                    (strpos(folded, %1$s) > 0 OR strpos(
                        lower(concat_ws(chr(10), url, title, array_to_string(tags, chr(10)), external_id) COLLATE "%3$s"),
                        lower(%2$s::text COLLATE "%3$s")) > 0)""".formatted(bind(ShortCode.fold(text)), bind(text), collation));
        }
        return this;
    }

    public LinkQuery after(@Nullable Cursor cursor) {
        if (cursor != null) {
            conditions.add("(created_at, code, domain) < (" + bind(cursor.time().atOffset(ZoneOffset.UTC)) + ", "
                    + bind(cursor.name()) + ", " + bind(cursor.domain()) + ")");
        }
        return this;
    }

    /** The newest first. */
    public Uni<Page<Link>> page(SqlClient client, int size) {
        String rest = " WHERE " + String.join(" AND ", conditions)
                + " ORDER BY created_at DESC, code DESC, domain DESC LIMIT " + (size + 1);
        return ReadModel.listTable(client)
                .chain(table ->
                        client.preparedQuery("SELECT * FROM " + table + rest).execute(Tuple.from(arguments)))
                .map(rows -> Page.of(
                        Rows.list(rows, Links::read),
                        size,
                        link -> new Cursor(link.createdAt(), link.code(), link.domain())));
    }

    private LinkQuery where(@Nullable String value, UnaryOperator<String> condition) {
        if (value != null) {
            conditions.add(condition.apply(bind(value)));
        }
        return this;
    }

    private String bind(Object value) {
        arguments.add(value);
        return "$" + arguments.size();
    }
}
