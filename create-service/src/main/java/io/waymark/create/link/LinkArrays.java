package io.waymark.create.link;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.create.storage.SqlValues;
import io.waymark.mapping.LinkColumn;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Many links as the arguments of one statement: an array for each column. Most columns are the same throughout a send, so
 * an array of one element stands for every row.
 */
final class LinkArrays {
    /** The rows, named {@code given}. */
    static final String SOURCE =
            "unnest(" + each(LinkArrays::parameter) + ") AS given (" + each(LinkColumn::name) + ")";

    private LinkArrays() {}

    /** The column's value in a row of {@link #SOURCE}. A list travels as lines, since {@code unnest} would flatten it. */
    static String value(LinkColumn<?> column) {
        String value = "CASE cardinality(%1$s) WHEN 1 THEN (%1$s)[1] ELSE given.%2$s END"
                .formatted(parameter(column), column.name());
        return column.type() == LinkColumn.Type.TEXT_ARRAY ? "string_to_array(" + value + ", chr(10))" : value;
    }

    static String parameter(LinkColumn<?> column) {
        LinkColumn.Type type = column.type() == LinkColumn.Type.TEXT_ARRAY ? LinkColumn.Type.TEXT : column.type();
        return "$" + (LinkColumn.ALL.indexOf(column) + 1) + "::" + type + "[]";
    }

    static String each(Function<LinkColumn<?>, String> sql) {
        return LinkColumn.ALL.stream().map(sql).collect(Collectors.joining(", "));
    }

    static Tuple of(List<Link> links) {
        Tuple arguments = Tuple.tuple();
        LinkColumn.ALL.forEach(column -> arguments.addValue(array(column, links)));
        return arguments;
    }

    private static @Nullable Object[] array(LinkColumn<?> column, List<Link> links) {
        int size = links.size() > 1 && areAlike(column, links) ? 1 : links.size();
        @Nullable
        Object[] cells = switch (column.type()) {
            case TEXT, TEXT_ARRAY -> new String[size];
            case BOOLEAN -> new Boolean[size];
            case TIMESTAMPTZ -> new OffsetDateTime[size];
            case BIGINT -> new Long[size];
        };
        for (int i = 0; i < size; i++) {
            Object value = column.getter().apply(links.get(i));
            cells[i] = value == null ? null : sendable(column.type(), value);
        }
        return cells;
    }

    private static boolean areAlike(LinkColumn<?> column, List<Link> links) {
        Object first = column.getter().apply(links.get(0));
        for (Link link : links) {
            if (!Objects.equals(first, column.getter().apply(link))) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Object sendable(LinkColumn.Type type, Object value) {
        return switch (type) {
            case TEXT_ARRAY -> Strings.emptyToNull(Joiner.on('\n').join((List<?>) value));
            case TIMESTAMPTZ -> SqlValues.timestamp((Instant) value);
            default -> value;
        };
    }
}
