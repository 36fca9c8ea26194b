package io.waymark.create.link;

import com.google.common.base.Joiner;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.create.storage.SqlValues;
import io.waymark.mapping.LinkColumn;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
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
        @Nullable
        Object[] cells = switch (column.type()) {
            case TEXT, TEXT_ARRAY -> new String[links.size()];
            case BOOLEAN -> new Boolean[links.size()];
            case TIMESTAMPTZ -> new OffsetDateTime[links.size()];
            case BIGINT -> new Long[links.size()];
        };
        boolean allAlike = true;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = sendable(column.getter().apply(links.get(i)));
            allAlike = allAlike && Objects.equals(cells[i], cells[0]);
        }
        return allAlike && cells.length > 1 ? Arrays.copyOf(cells, 1) : cells;
    }

    private static @Nullable Object sendable(@Nullable Object value) {
        if (value instanceof List<?> lines) {
            return lines.isEmpty() ? null : Joiner.on('\n').join(lines);
        }
        return value instanceof Instant time ? SqlValues.timestamp(time) : value;
    }
}
