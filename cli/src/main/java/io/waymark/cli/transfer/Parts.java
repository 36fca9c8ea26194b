package io.waymark.cli.transfer;

import com.google.common.collect.AbstractIterator;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Cuts rows into requests, by count and by size. The same rows are always cut alike, which resuming relies on. */
final class Parts<T> extends AbstractIterator<List<T>> {
    /** At up to six bytes a character in JSON, this stays below every route's limit. */
    private static final long MOST_CHARACTERS = 4_000_000;

    private final Iterator<T> rows;
    private final int mostRows;
    private final ToLongFunction<T> characters;

    private Parts(Iterator<T> rows, int mostRows, ToLongFunction<T> characters) {
        this.rows = rows;
        this.mostRows = mostRows;
        this.characters = characters;
    }

    /** For one loop. */
    static <T> Iterable<List<T>> of(Iterator<T> rows, int mostRows, ToLongFunction<T> characters) {
        return () -> new Parts<>(rows, mostRows, characters);
    }

    static long length(List<String> cells) {
        return cells.stream().mapToLong(cell -> cell.length() + 4L).sum();
    }

    @Override
    protected @Nullable List<T> computeNext() {
        List<T> part = new ArrayList<>();
        long size = 0;
        while (part.size() < mostRows && size < MOST_CHARACTERS && rows.hasNext()) {
            T row = rows.next();
            part.add(row);
            size += characters.applyAsLong(row);
        }
        return part.isEmpty() ? endOfData() : part;
    }
}
