package io.waymark.create.importing;

import io.smallrye.mutiny.Uni;
import java.time.Duration;

/** An import runs on a worker thread, and waits there for each step. */
final class Steps {
    private static final Duration DEADLINE = Duration.ofMinutes(2);

    private Steps() {}

    static <T> T finish(Uni<T> step) {
        return step.await().atMost(DEADLINE);
    }
}
