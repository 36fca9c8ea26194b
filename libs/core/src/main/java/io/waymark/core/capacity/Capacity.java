package io.waymark.core.capacity;

import io.waymark.core.policy.Policy;
import java.time.Duration;

/**
 * A first estimate of what a workload needs. The constants are assumptions to plan by, not measurements.
 *
 * @param liveLinks those that still have a destination at the end; the rest are tombstones
 * @param storageBytes of the link table with its indexes
 */
public record Capacity(
        long linksEver,
        long liveLinks,
        long storageBytes,
        long peakLookupsPerSecond,
        long peakDatabaseLookupsPerSecond,
        long redirectReplicas) {
    private static final long LIVE_ROW_BYTES = 570;
    private static final long TOMBSTONE_BYTES = 480;
    private static final double CLICKS_PER_SHARED_LINK = 10;
    private static final double BUSY_HOUR_FACTOR = 3;

    /** Of lookups for shared links, those in the long tail that no cache holds. */
    private static final double TAIL_SHARE = 0.5;

    /** Each link of a send is opened once, by a person or a scanner, and half of them within ten minutes. */
    private static final double SEND_SHARE_PER_SECOND = 0.5 / 600;

    /** For one replica with two cores, with room to spare. */
    private static final double CACHED_PER_REPLICA = 20_000;

    private static final double UNCACHED_PER_REPLICA = 5_000;

    public static Capacity estimate(Policy policy, Workload load) {
        long ever = load.linksEver();
        Duration retention = policy.retention();
        long live = retention == null
                ? ever
                : Math.min(ever, (long) Math.ceil(load.dailyLinks() * (retention.toSeconds() / 86_400.0)));

        boolean shared = policy.traffic() != Policy.Traffic.PER_RECIPIENT;
        double everyday = load.dailyLinks() * (shared ? CLICKS_PER_SHARED_LINK : 1) / 86_400 * BUSY_HOUR_FACTOR;
        double send = load.sendSize() * SEND_SHARE_PER_SECOND;
        double all = everyday + send + load.viralPeak();
        double uncached = everyday * (shared ? TAIL_SHARE : 1) + send;
        double busyReplicas = (all - uncached) / CACHED_PER_REPLICA + uncached / UNCACHED_PER_REPLICA;

        return new Capacity(
                ever,
                live,
                live * LIVE_ROW_BYTES + (ever - live) * TOMBSTONE_BYTES,
                (long) Math.ceil(all),
                (long) Math.ceil(uncached),
                // One more, so that the peak is carried while a replica is down.
                Math.max(1, (long) Math.ceil(busyReplicas)) + 1);
    }
}
