package io.waymark.system.create;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs clients at the same moment. */
final class Race {
    private Race() {}

    /** Each client's result, by its number. */
    static <T> List<T> run(int clients, IntFunction<T> client) {
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        try {
            Phaser start = new Phaser(clients);
            List<CompletableFuture<T>> results = IntStream.range(0, clients)
                    .mapToObj(number -> CompletableFuture.supplyAsync(
                            () -> {
                                start.arriveAndAwaitAdvance();
                                return client.apply(number);
                            },
                            threads))
                    .toList();
            return results.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdownNow();
        }
    }
}
