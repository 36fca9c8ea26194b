package io.waymark.create.storage;

import com.google.common.collect.Streams;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.RowSet;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries values between Java and the reactive client. */
public final class SqlValues {
    private SqlValues() {}

    public static <T> List<T> list(RowSet<Row> rows, Function<Row, T> reader) {
        return Streams.stream(rows).map(reader).toList();
    }

    public static <T> Optional<T> first(RowSet<Row> rows, Function<Row, T> reader) {
        return Streams.stream(rows).findFirst().map(reader);
    }

    /** Runs the statement for each row, if there are any, in one round trip. */
    public static Uni<Void> executeEach(SqlClient tx, String sql, List<Tuple> rows) {
        return rows.isEmpty()
                ? Uni.createFrom().voidItem()
                : tx.preparedQuery(sql).executeBatch(rows).replaceWithVoid();
    }

    /** One column of an {@code unnest}. */
    public static <T> String[] texts(Collection<T> items, Function<T, String> part) {
        return items.stream().map(part).toArray(String[]::new);
    }

    public static Instant instant(Row row, String column) {
        return row.getOffsetDateTime(column).toInstant();
    }

    public static @Nullable Instant optionalInstant(Row row, String column) {
        OffsetDateTime time = row.getOffsetDateTime(column);
        return time == null ? null : time.toInstant();
    }

    public static @Nullable OffsetDateTime timestamp(@Nullable Instant time) {
        return time == null ? null : time.atOffset(ZoneOffset.UTC);
    }
}
