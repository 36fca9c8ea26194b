package io.waymark.create.link.creation;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One link of a request on its way through the steps of creation, or the problem that stopped it. */
record CreationItem<T>(@Nullable T value, @Nullable Problem problem) {
    static <T> CreationItem<T> of(T value) {
        return new CreationItem<>(value, null);
    }

    static <T> CreationItem<T> failed(Problem problem) {
        return new CreationItem<>(null, problem);
    }

    /** Refused input fails this item alone; any other failure is the whole request's. */
    static <T> CreationItem<T> attempt(Supplier<T> step) {
        try {
            return of(step.get());
        } catch (InvalidInputException invalid) {
            return failed(Problem.of(invalid));
        } catch (ProblemException refused) {
            return failed(refused.problem());
        }
    }

    static <T> List<T> sound(List<CreationItem<T>> items) {
        return items.stream().map(CreationItem::value).filter(Objects::nonNull).toList();
    }

    /** Takes the items that are still sound through a step together. The others keep their places. */
    static <T, R> Uni<List<CreationItem<R>>> through(
            List<CreationItem<T>> items, Function<List<T>, Uni<List<CreationItem<R>>>> step) {
        return step.apply(sound(items)).map(results -> {
            Iterator<CreationItem<R>> next = results.iterator();
            List<CreationItem<R>> merged = new ArrayList<>(items.size());
            items.forEach(item -> merged.add(item.problem == null ? next.next() : failed(item.problem)));
            return merged;
        });
    }

    <R> CreationItem<R> map(Function<T, R> step) {
        return problem == null ? attempt(() -> step.apply(orThrow())) : failed(problem);
    }

    T orThrow() {
        if (problem != null) {
            throw problem.exception();
        }
        return requireNonNull(value);
    }
}
