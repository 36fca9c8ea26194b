package io.waymark.create.destination;

import io.quarkus.runtime.StartupEvent;
import io.vertx.mutiny.sqlclient.Pool;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.mapping.LiveBlocklist;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The published blocklist, kept fresh in the background so that no creation waits for it. */
@Singleton
final class CurrentBlocklist {
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final LiveBlocklist live;

    CurrentBlocklist(Pool database) {
        live = new LiveBlocklist(database.getDelegate());
    }

    /** Null until one has been read. */
    @Nullable
    Blocklist get() {
        LiveBlocklist.Loaded loaded = live.current();
        return loaded == null ? null : loaded.blocklist();
    }

    void start(@Observes StartupEvent start, Workers workers) {
        try {
            live.refresh();
        } catch (RuntimeException leftToTheTask) {
            // Until it is read, new links are marked as unscanned.
        }
        workers.every("blocklist", PAUSE, live::refresh);
    }
}
