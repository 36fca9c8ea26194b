package io.waymark.core.input;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list, and the cursor of the rest, if there is any. A cursor is a row's sort key, never an offset. */
public record Page<T>(List<T> items, @Nullable String nextCursor) {
    private static final int USUAL_SIZE = 100;

    public static int size(Input limit, int largest) {
        return (int) limit.number(1, largest, USUAL_SIZE);
    }

    /** {@code fetched} holds one more than {@code size} if the list goes on. */
    public static <T> Page<T> of(List<T> fetched, int size, Function<T, Object> cursor) {
        return fetched.size() > size
                ? new Page<>(
                        fetched.subList(0, size),
                        cursor.apply(fetched.get(size - 1)).toString())
                : new Page<>(fetched, null);
    }
}
