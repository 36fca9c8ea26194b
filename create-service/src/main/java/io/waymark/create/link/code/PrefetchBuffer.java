package io.waymark.create.link.code;

import io.smallrye.mutiny.Uni;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;

/** What a replica has fetched in bulk and not yet used. It is lost with the process, which wastes only codes. */
final class PrefetchBuffer<T> {
    private final Deque<T> held = new ArrayDeque<>();
    private int length;

    /**
     * Drops what was fetched before codes grew. Pooled codes are then too short, and numbers may be the cause of the growth:
     * after a restore, another replica can hold the same ones.
     */
    synchronized PrefetchBuffer<T> forLength(int symbols) {
        if (symbols > length) {
            length = symbols;
            held.clear();
        }
        return this;
    }

    /** Up to {@code count} things. {@code fetch} is asked, at most once, for at least the shortfall that it is given. */
    Uni<List<T>> take(int count, IntFunction<Uni<List<T>>> fetch) {
        List<T> taken = new ArrayList<>(count);
        move(List.of(), taken, count);
        return taken.size() == count
                ? Uni.createFrom().item(taken)
                : fetch.apply(count - taken.size())
                        .invoke(fetched -> move(fetched, taken, count))
                        .replaceWith(taken);
    }

    private synchronized void move(List<T> fetched, List<T> taken, int count) {
        held.addAll(fetched);
        while (taken.size() < count && !held.isEmpty()) {
            taken.add(held.remove());
        }
    }
}
