package io.waymark.redirect.scanner;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Ints;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.net.IpRanges;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the different unknown codes that each source asks for, and rations the lookups of those with too many. People
 * share addresses with scanners and can't be told from them, so only a lookup that finds nothing is charged, once it has
 * ended: while the scan is slower than the ration, nobody is refused.
 *
 * <p>The table of sources is bounded; when it is full the least active are forgotten, which only ever lifts a limit.
 */
@Singleton
public final class Scanners {
    private static final long MINUTE = 60_000;
    private static final int MOST_SOURCES = 50_000;
    private static final int TRICKLE_BURST = 30;

    /** Lookups under way are not charged yet, so this bounds how far a source can overdraw its ration. */
    private static final int MOST_UNDER_WAY = 256;

    private static final int MOST_CODES_REMEMBERED = 128;

    private final int missesPerMinute;
    private final long millisPerLookup;
    private final IpRanges exempt;

    /** Keyed, or a scanner could pick codes that pass for repeats. */
    private final HashFunction codeHash;

    private final Cache<InetAddress, Source> sources = Caffeine.newBuilder()
            .executor(Runnable::run)
            .scheduler(com.github.benmanes.caffeine.cache.Scheduler.systemScheduler())
            .maximumSize(MOST_SOURCES)
            .expireAfterAccess(Duration.ofMinutes(2))
            .build();
    private volatile long anyScanningUntil;

    Scanners(ScannerSettings settings) {
        SecureRandom random = new SecureRandom();
        codeHash = Hashing.sipHash24(random.nextLong(), random.nextLong());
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

    /** Notes that no link has this code. True if its source is scanning. */
    public boolean missed(InetAddress address, String domain, String code, long now) {
        if (exempt.contains(address)) {
            return false;
        }
        int hash = codeHash.hashUnencodedChars(domain + "/" + code).asInt();
        if (!sources.get(IpAddresses.source(address), unused -> new Source()).missed(hash, now)) {
            return false;
        }
        anyScanningUntil = now + MINUTE;
        return true;
    }

    /** Whether a scanning source may have a lookup. If so, call {@link #endLookup} when it ends, however it does. */
    public boolean beginLookup(InetAddress address, long now) {
        Source source = sourceOf(address);
        if (source == null || source.beginLookup(now)) {
            return true;
        }
        anyScanningUntil = now + MINUTE;
        return false;
    }

    public void endLookup(InetAddress address) {
        Source source = sourceOf(address);
        if (source != null) {
            source.endLookup();
        }
    }

    private @Nullable Source sourceOf(InetAddress address) {
        return exempt.contains(address) ? null : sources.getIfPresent(IpAddresses.source(address));
    }

    private final class Source {
        /** The hashes of the last unknown codes: it grows until it is full, and is a ring from then on. */
        private int[] codes = new int[0];

        private int oldestCode;
        private long minuteBegan;
        private int misses;
        private long scanningUntil;
        private long trickleSpentUntil;
        private int underWay;

        synchronized boolean isScanning(long now) {
            return now < scanningUntil;
        }

        synchronized boolean missed(int code, long now) {
            if (!Ints.contains(codes, code)) {
                remember(code);
                if (isScanning(now)) {
                    trickleSpentUntil = Math.min(
                            Math.max(trickleSpentUntil, now) + millisPerLookup,
                            now + (TRICKLE_BURST + MOST_UNDER_WAY) * millisPerLookup);
                }
                count(now);
            }
            return isScanning(now);
        }

        synchronized boolean beginLookup(long now) {
            if (underWay >= MOST_UNDER_WAY || trickleSpentUntil - now > (TRICKLE_BURST - 1) * millisPerLookup) {
                // Its code is not remembered, or asking for it again later would be free.
                count(now);
                return false;
            }
            underWay++;
            return true;
        }

        synchronized void endLookup() {
            underWay = Math.max(0, underWay - 1);
        }

        private void count(long now) {
            if (now - minuteBegan >= MINUTE) {
                minuteBegan = now;
                misses = 0;
            }
            if (++misses > missesPerMinute) {
                scanningUntil = now + MINUTE;
            }
        }

        private void remember(int code) {
            if (codes.length < MOST_CODES_REMEMBERED) {
                codes = Arrays.copyOf(codes, codes.length + 1);
                codes[codes.length - 1] = code;
            } else {
                codes[oldestCode] = code;
                oldestCode = (oldestCode + 1) % codes.length;
            }
        }
    }
}
