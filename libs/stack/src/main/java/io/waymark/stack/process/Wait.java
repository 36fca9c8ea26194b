package io.waymark.stack.process;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Waiting for other processes. */
public final class Wait {
    private static final long POLL_MILLIS = 100;

    private Wait() {}

    /** Whether the condition came true in time. */
    public static boolean until(Duration limit, BooleanSupplier condition) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new StackException("Interrupted.", e);
            }
        }
        return true;
    }

    public static void forAll(Runnable... tasks) {
        forEach(List.of(tasks), Runnable::run);
    }

    /** Runs the action on all items side by side, waits for them all, and throws the first failure. */
    public static <T> void forEach(Collection<T> items, Consumer<T> action) {
        Executor threadEach = task -> new Thread(task).start();
        CompletableFuture<?>[] tasks = items.stream()
                .map(item -> CompletableFuture.runAsync(() -> action.accept(item), threadEach))
                .toArray(CompletableFuture<?>[]::new);
        try {
            CompletableFuture.allOf(tasks).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
