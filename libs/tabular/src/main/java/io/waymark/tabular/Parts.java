package io.waymark.tabular;

import com.google.common.collect.AbstractIterator;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Cuts rows into requests, by count and by size. The same rows are always cut alike, which resuming relies on. */
public record Parts(int mostRows, long mostCharacters) {
    /** For one loop. A part ends with the row that fills it. */
    public <T> Iterable<List<T>> of(Iterator<T> rows, ToLongFunction<T> characters) {
        return () -> new AbstractIterator<>() {
            @Override
            protected @Nullable List<T> computeNext() {
                List<T> part = new ArrayList<>();
                long size = 0;
                while (part.size() < mostRows && size < mostCharacters && rows.hasNext()) {
                    T row = rows.next();
                    part.add(row);
                    size += characters.applyAsLong(row);
                }
                return part.isEmpty() ? endOfData() : part;
            }
        };
    }

    /** With room for each cell's quotes and separator. */
    public static long length(List<String> cells) {
        return cells.stream().mapToLong(cell -> cell.length() + 4L).sum();
    }
}
