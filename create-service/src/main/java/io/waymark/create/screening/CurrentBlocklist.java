package io.waymark.create.screening;

import com.google.common.base.Throwables;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.mutiny.sqlclient.Pool;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.mapping.LiveBlocklist;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The published blocklist, kept fresh in the background so that no creation waits for it. */
@Singleton
final class CurrentBlocklist {
    private static final Logger LOG = Logger.getLogger(CurrentBlocklist.class);
    private static final long REFRESH_MILLIS = 500;

    private final LiveBlocklist live;
    private final ScheduledExecutorService refresher =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "blocklist"));
    private volatile boolean failing;

    CurrentBlocklist(Pool database, MeterRegistry metrics) {
        live = new LiveBlocklist(database.getDelegate());
        metrics.gauge("waymark.screening.blocklist.failing", this, list -> list.failing ? 1 : 0);
    }

    /** Null until one has been read. */
    @Nullable
    Blocklist get() {
        LiveBlocklist.Loaded loaded = live.current();
        return loaded == null ? null : loaded.blocklist();
    }

    void start(@Observes StartupEvent start) {
        refresh();
        var unused =
                refresher.scheduleWithFixedDelay(this::refresh, REFRESH_MILLIS, REFRESH_MILLIS, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent stop) {
        refresher.shutdownNow();
    }

    private void refresh() {
        try {
            live.refresh();
            failing = false;
        } catch (RuntimeException failure) {
            if (!failing) {
                LOG.warnf(
                        "The blocklist can't be refreshed, so the last one stays in use: %s",
                        Throwables.getRootCause(failure));
            }
            failing = true;
        }
    }
}
