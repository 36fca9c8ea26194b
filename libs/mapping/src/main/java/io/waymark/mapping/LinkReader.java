package io.waymark.mapping;

import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads links from rows that begin with {@link #columns}, whichever client fetched them. */
public final class LinkReader {
    public static final LinkReader WHOLE = new LinkReader(LinkColumn.ALL);

    private final List<LinkColumn<?>> read;
    private final String columns;

    public LinkReader(List<LinkColumn<?>> read) {
        this.read = read;
        this.columns = read.stream().map(LinkColumn::name).collect(Collectors.joining(", "));
    }

    /** The list for a {@code SELECT}. */
    public String columns() {
        return columns;
    }

    /** For the reactive client: pass {@code row::getValue}. */
    public Link from(IntFunction<@Nullable Object> cells) {
        LinkBuilder link = LinkBuilder.builder();
        for (int i = 0; i < read.size(); i++) {
            set(link, read.get(i), cells.apply(i));
        }
        return link.build();
    }

    public Link from(ResultSet row) throws SQLException {
        LinkBuilder link = LinkBuilder.builder();
        for (int i = 0; i < read.size(); i++) {
            Object cell = read.get(i).type() == LinkColumn.Type.TIMESTAMPTZ
                    ? row.getObject(i + 1, OffsetDateTime.class)
                    : row.getObject(i + 1);
            set(link, read.get(i), cell instanceof Array array ? array.getArray() : cell);
        }
        return link.build();
    }

    @SuppressWarnings("unchecked") // A column's SQL type decides its Java type.
    private static <T> void set(LinkBuilder link, LinkColumn<T> column, @Nullable Object cell) {
        if (cell != null) {
            column.setter().accept(link, (T)
                    switch (column.type()) {
                        case TIMESTAMPTZ -> ((OffsetDateTime) cell).toInstant();
                        case TEXT_ARRAY -> List.of((String[]) cell);
                        case TEXT, BOOLEAN, BIGINT -> cell;
                    });
        }
    }
}
