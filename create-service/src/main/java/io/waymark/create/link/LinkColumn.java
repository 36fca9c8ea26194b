package io.waymark.create.link;

import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.create.database.Rows;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The columns that hold a {@link Link}. Bulk statements take one array for each, in this order. Most
 * columns are the same throughout a send, so an array of one element stands for every row.
 */
enum LinkColumn {
    DOMAIN(Type.TEXT, Link::domain),
    FOLDED(Type.TEXT, Link::folded),
    CODE(Type.TEXT, Link::code),
    CASE_SENSITIVE(Type.BOOLEAN, Link::caseSensitive),
    WORKSPACE(Type.TEXT, Link::workspace),
    STATUS(Type.TEXT, link -> link.status().spelling()),
    URL(Type.TEXT, Link::url),
    TITLE(Type.TEXT, Link::title),
    TAGS(Type.TEXT, link -> link.tags().isEmpty() ? null : String.join("\n", link.tags())),
    CAMPAIGN(Type.TEXT, Link::campaign),
    EXTERNAL_ID(Type.TEXT, Link::externalId),
    FORWARD_QUERY(Type.BOOLEAN, Link::forwardQuery),
    PER_RECIPIENT(Type.BOOLEAN, Link::perRecipient),
    CREATED_AT(Type.TIMESTAMPTZ, link -> Rows.timestamp(link.createdAt())),
    UPDATED_AT(Type.TIMESTAMPTZ, link -> Rows.timestamp(link.updatedAt())),
    EXPIRES_AT(Type.TIMESTAMPTZ, link -> Rows.timestamp(link.expiresAt())),
    RETIRES_AT(Type.TIMESTAMPTZ, link -> Rows.timestamp(link.retiresAt())),
    UNSCANNED_SINCE(Type.TIMESTAMPTZ, link -> Rows.timestamp(link.unscannedSince())),
    CLEARED(Type.BOOLEAN, Link::cleared),
    GOOD_RECORD(Type.BOOLEAN, Link::goodRecord),
    DISABLED_BY(Type.TEXT, Link::disabledBy),
    DISABLED_REASON(Type.TEXT, Link::disabledReason),
    BLOCKS(Type.TEXT, link -> link.blocks().encode()),
    IMPORTED_CLICKS(Type.BIGINT, Link::importedClicks),
    VERSION(Type.BIGINT, Link::version);

    private enum Type {
        TEXT,
        BOOLEAN,
        TIMESTAMPTZ,
        BIGINT
    }

    @com.google.errorprone.annotations.Immutable
    private interface Getter {
        @Nullable
        Object of(Link link);
    }

    private final Type type;
    private final Getter getter;

    LinkColumn(Type type, Getter getter) {
        this.type = type;
        this.getter = getter;
    }

    String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The column's value in a row of {@link #source}. Tags travel as lines, since {@code unnest} would flatten them. */
    String value() {
        String value =
                "CASE cardinality(%1$s) WHEN 1 THEN (%1$s)[1] ELSE given.%2$s END".formatted(parameter(), column());
        return this == TAGS ? "string_to_array(" + value + ", chr(10))" : value;
    }

    /** The rows of {@link #arguments}, named {@code given}. */
    static String source() {
        return "unnest(" + each(LinkColumn::parameter) + ") AS given (" + each(LinkColumn::column) + ")";
    }

    static String each(Function<LinkColumn, String> sql) {
        return Arrays.stream(values()).map(sql).collect(Collectors.joining(", "));
    }

    static Tuple arguments(List<Link> links) {
        Tuple arguments = Tuple.tuple();
        for (LinkColumn column : values()) {
            arguments.addValue(column.array(links));
        }
        return arguments;
    }

    private String parameter() {
        return "$" + (List.of(values()).indexOf(this) + 1) + "::" + type + "[]";
    }

    private @Nullable Object[] array(List<Link> links) {
        @Nullable
        Object[] cells = switch (type) {
            case TEXT -> new String[links.size()];
            case BOOLEAN -> new Boolean[links.size()];
            case TIMESTAMPTZ -> new OffsetDateTime[links.size()];
            case BIGINT -> new Long[links.size()];
        };
        boolean allAlike = true;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = getter.of(links.get(i));
            allAlike = allAlike && Objects.equals(cells[i], cells[0]);
        }
        return allAlike && cells.length > 1 ? Arrays.copyOf(cells, 1) : cells;
    }
}
