package io.waymark.create.link;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.create.database.Database;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the installation's links outside their transactions, which would otherwise all wait for one row. */
@Singleton
public final class LinkTally {
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Database database;
    private final Counter created;
    private final AtomicLong unsaved = new AtomicLong();

    LinkTally(Database database, MeterRegistry metrics) {
        this.database = database;
        this.created = metrics.counter("waymark.links.made");
    }

    /** Lacks only what other replicas made in the last second. */
    public long total(Standing standing) {
        return standing.linksMade() + unsaved.get();
    }

    void add(int links) {
        created.increment(links);
        unsaved.addAndGet(links);
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.every("tally", PAUSE, this::save);
    }

    private void save() {
        long links = unsaved.get();
        if (links > 0) {
            database.queryAndWait("UPDATE installation SET links_made = links_made + $1", links);
            unsaved.addAndGet(-links);
        }
    }
}
