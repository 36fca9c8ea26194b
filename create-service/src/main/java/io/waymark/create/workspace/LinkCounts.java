package io.waymark.create.workspace;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.Installation;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the installation's links outside their transactions, which would otherwise all wait for one row. */
@Singleton
public final class LinkCounts {
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Database database;
    private final Counter created;
    private final AtomicLong unsaved = new AtomicLong();

    LinkCounts(Database database, MeterRegistry metrics) {
        this.database = database;
        this.created = metrics.counter("waymark.links.made");
    }

    /** Lacks only what other replicas made in the last second. */
    public long total(WorkspaceState workspaceState) {
        return workspaceState.linksMade() + unsaved.get();
    }

    public void add(int links) {
        created.increment(links);
        unsaved.addAndGet(links);
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.every("tally", PAUSE, this::save);
    }

    private void save() {
        long links = unsaved.get();
        if (links > 0) {
            database.writeEntities(() -> Installation.update("linksMade = linksMade + ?1", links))
                    .await()
                    .indefinitely();
            unsaved.addAndGet(-links);
        }
    }
}
