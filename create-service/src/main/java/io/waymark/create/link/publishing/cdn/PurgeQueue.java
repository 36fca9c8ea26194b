package io.waymark.create.link.publishing.cdn;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.Maps;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import okhttp3.Request;

/**
 * The purges owed to one target, in memory only. Its zones take turns, and each has an equal part of the capacity, so
 * one that fails or hangs holds up no other.
 */
final class PurgeQueue {
    private static final int CAPACITY = 100_000;

    private final PurgeTarget target;
    private final Duration patience;
    private final InstantSource clock;
    private final Map<String, ZoneQueue> zones;
    private final Iterator<ZoneQueue> turns;

    PurgeQueue(
            PurgeTarget target,
            Function<Request.Builder, CompletableFuture<PurgeReply>> client,
            Duration patience,
            InstantSource clock,
            MeterRegistry registry) {
        this.target = target;
        this.patience = patience;
        this.clock = clock;
        PurgeMetrics metrics = new PurgeMetrics(registry, target.name());
        int capacity = CAPACITY / target.zones().size();
        zones = Maps.toMap(target.zones(), zone -> new ZoneQueue(target, zone, capacity, client, metrics));
        turns = Iterators.cycle(zones.values());
    }

    void add(String domain, String url) {
        String zone = target.zoneOf(domain);
        if (zone != null) {
            requireNonNull(zones.get(zone)).add(url, clock.instant().plus(patience));
        }
    }

    /** Takes in the replies that have come, and starts at most one call. It never waits. For one thread only. */
    void sendSome() {
        Instant now = clock.instant();
        zones.values().forEach(zone -> zone.settle(now));
        for (int asked = 0; asked < zones.size(); asked++) {
            if (turns.next().startCall(now)) {
                return;
            }
        }
    }
}
