package io.waymark.create.storage;

import io.quarkus.runtime.StartupEvent;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Writes the database's time into a row, from which a read replica's rows get their age. */
@Singleton
final class Heartbeat {
    private static final Duration PAUSE = Duration.ofMillis(500);

    void start(@Observes StartupEvent start, Database database, Workers workers) {
        workers.every(
                "heartbeat",
                PAUSE,
                () -> database.queryAndWait("UPDATE heartbeat SET beat_at = statement_timestamp()"));
    }
}
