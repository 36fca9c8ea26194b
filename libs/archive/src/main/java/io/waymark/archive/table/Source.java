package io.waymark.archive.table;

import java.io.IOException;
import java.util.function.Function;

/** Items that are read one at a time, as often as needed, and never held together. */
@FunctionalInterface
public interface Source<T> {
    void forEach(Sink<T> sink) throws IOException;

    default <R> Source<R> map(Function<T, R> change) {
        return sink -> forEach(item -> sink.accept(change.apply(item)));
    }

    /** Takes each item in turn. */
    @FunctionalInterface
    interface Sink<T> {
        void accept(T item) throws IOException;
    }
}
