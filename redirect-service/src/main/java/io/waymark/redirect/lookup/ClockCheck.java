package io.waymark.redirect.lookup;

import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import io.waymark.platform.ClockSkew;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;

/** Compares this machine's clock with the {@link DatabaseClock}, once that is set. */
@Singleton
final class ClockCheck {
    private static final long INTERVAL_MILLIS = 1_000;

    void start(@Observes StartupEvent start, Vertx vertx, Lookups lookups, ClockSkew skew) {
        DatabaseClock clock = lookups.clock();
        vertx.setPeriodic(INTERVAL_MILLIS, timer -> {
            if (clock.isSet()) {
                skew.compareWith(Instant.ofEpochMilli(clock.now()));
            }
        });
    }
}
