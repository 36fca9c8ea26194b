package io.waymark.abuse.database;

import static java.util.Objects.requireNonNullElse;

import io.waymark.core.input.InvalidInputException;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One page of a list that is ordered by falling id. */
public record Paging(long before, int limit) {
    private static final int MOST_ROWS = 500;

    public static Paging of(@Nullable Long cursor, int limit) {
        if (limit < 1 || limit > MOST_ROWS) {
            throw new InvalidInputException("limit", "The limit must be from 1 to " + MOST_ROWS + ".");
        }
        return new Paging(requireNonNullElse(cursor, Long.MAX_VALUE), limit);
    }

    /** Null after a page that isn't full. */
    public <T> @Nullable String next(List<T> rows, ToLongFunction<T> id) {
        return rows.size() < limit ? null : String.valueOf(id.applyAsLong(rows.get(limit - 1)));
    }
}
