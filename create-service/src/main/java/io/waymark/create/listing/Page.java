package io.waymark.create.listing;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list, and the cursor of the rest, if there is any. */
public record Page<T>(List<T> items, @Nullable String nextCursor) {
    /** {@code fetched} holds one more than {@code size} if the list goes on. */
    public static <T> Page<T> of(List<T> fetched, int size, Function<T, Cursor> place) {
        return fetched.size() > size
                ? new Page<>(
                        fetched.subList(0, size),
                        place.apply(fetched.get(size - 1)).encode())
                : new Page<>(fetched, null);
    }
}
