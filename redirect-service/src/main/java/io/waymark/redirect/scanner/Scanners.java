package io.waymark.redirect.scanner;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.net.IpRanges;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts each source's misses, and rations the lookups of those that have too many. The table of sources is bounded;
 * when it is full the least active are forgotten, which only ever lifts a limit.
 */
@Singleton
public final class Scanners {
    private static final long MINUTE = 60_000;
    private static final int MOST_SOURCES = 50_000;
    private static final int TRICKLE_BURST = 10;

    private final int missesPerMinute;
    private final long millisPerLookup;
    private final IpRanges exempt;
    private final Cache<InetAddress, Source> sources = Caffeine.newBuilder()
            .executor(Runnable::run)
            .scheduler(com.github.benmanes.caffeine.cache.Scheduler.systemScheduler())
            .maximumSize(MOST_SOURCES)
            .expireAfterAccess(Duration.ofMinutes(2))
            .build();
    private volatile long anyScanningUntil;

    Scanners(ScannerSettings settings) {
        missesPerMinute = settings.missesPerMinute();
        millisPerLookup = MINUTE / Math.max(1, settings.tricklePerMinute());
        exempt = IpRanges.parse("WAYMARK_SCANNERS_EXEMPT", settings.exempt().orElse(List.of()));
    }

    /** False nearly always, which spares the usual request from having its address parsed. */
    public boolean anyScanning(long now) {
        return now < anyScanningUntil;
    }

    public boolean isScanning(InetAddress address, long now) {
        Source source = sourceOf(address);
        return source != null && source.isScanning(now);
    }

    /** Notes that a code was unknown. True if its source is scanning. */
    public boolean missed(InetAddress address, long now) {
        if (exempt.contains(address)
                || !sources.get(IpAddresses.source(address), unused -> new Source())
                        .missed(now)) {
            return false;
        }
        anyScanningUntil = now + MINUTE;
        return true;
    }

    /** Takes one lookup from a scanning source's trickle, if it has one left. */
    public boolean takeLookup(InetAddress address, long now) {
        Source source = sourceOf(address);
        return source == null || source.takeLookup(now);
    }

    /** Gives back a lookup that found a link: real people share addresses with scanners. */
    public void returnLookup(InetAddress address) {
        Source source = sourceOf(address);
        if (source != null) {
            source.returnLookup();
        }
    }

    private @Nullable Source sourceOf(InetAddress address) {
        return exempt.contains(address) ? null : sources.getIfPresent(IpAddresses.source(address));
    }

    private final class Source {
        private long minuteBegan;
        private int misses;
        private long scanningUntil;
        private long trickleSpentUntil;

        synchronized boolean isScanning(long now) {
            return now < scanningUntil;
        }

        synchronized boolean missed(long now) {
            if (now - minuteBegan >= MINUTE) {
                minuteBegan = now;
                misses = 0;
            }
            if (++misses > missesPerMinute) {
                scanningUntil = now + MINUTE;
            }
            return isScanning(now);
        }

        synchronized boolean takeLookup(long now) {
            long spentUntil = Math.max(trickleSpentUntil, now) + millisPerLookup;
            if (spentUntil - now > TRICKLE_BURST * millisPerLookup) {
                return false;
            }
            trickleSpentUntil = spentUntil;
            return true;
        }

        synchronized void returnLookup() {
            trickleSpentUntil -= millisPerLookup;
        }
    }
}
