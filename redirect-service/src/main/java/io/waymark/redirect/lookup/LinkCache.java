package io.waymark.redirect.lookup;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import io.waymark.core.link.LinkKey;
import io.waymark.core.link.ServedLink;
import io.waymark.mapping.Invalidation;
import io.waymark.mapping.InvalidationHandler;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What this process holds about links, shared by its event loops. Each of its three tables is bounded apart, so a scan
 * can't evict a link. Losing anything from any of them costs a lookup or the promptness of a revocation, never the
 * deadline: that rests on the rows' own stamps.
 */
final class LinkCache implements InvalidationHandler {
    private static final long NOT_FOUND_MILLIS = 2_000;
    private static final int MOST_NOT_FOUND = 10_000;
    private static final int MOST_REVOKED = 50_000;

    /** More than this node's idea of the database's time can be off by. */
    private static final long CLOCK_SLACK_MILLIS = 1_000;

    /** One spelling on one domain. */
    private record Name(String domain, String spelling) {}

    /** The highest version that was announced for a link, and the monotonic time of its last announcement. */
    private record Revocation(long version, long heardAt) {}

    /** When the read began that found nothing, and how many creations had been heard of then. */
    record Absence(long askedAt, long creations) {}

    private final DatabaseClock clock;
    private final Cache<LinkKey, CacheEntry> entries;
    private final Cache<Name, Absence> absences =
            inline().maximumSize(MOST_NOT_FOUND).build();
    private final Cache<Name, Revocation> revocations =
            inline().maximumSize(MOST_REVOKED).build();
    private final AtomicLong creations = new AtomicLong();
    private volatile long doubtfulBefore;

    LinkCache(DatabaseClock clock, long bytes) {
        this.clock = clock;
        this.entries = inline().maximumWeight(bytes)
                .<LinkKey, CacheEntry>weigher((key, rows) -> rows.bytes())
                .build();
    }

    /** Waking another thread for the cache's housekeeping costs more than doing it. */
    private static Caffeine<Object, Object> inline() {
        return Caffeine.newBuilder().executor(Runnable::run);
    }

    @Nullable
    CacheEntry get(LinkKey key) {
        return entries.getIfPresent(key);
    }

    /** Keeps the rows unless newer ones are held. False if they predate a change that this node has heard of. */
    boolean admit(LinkKey key, CacheEntry rows) {
        if (rows.links().isEmpty()) {
            return true;
        }
        // Checked under the entry's lock, which handle() takes after noting the version, so one of the two wins.
        boolean[] revoked = new boolean[1];
        entries.asMap().compute(key, (unused, held) -> {
            revoked[0] = isRevoked(key, rows);
            return revoked[0] || (held != null && held.asOf() > rows.asOf() && held.asOf() <= clock.now())
                    ? held
                    : rows;
        });
        return !revoked[0];
    }

    private boolean isRevoked(LinkKey key, CacheEntry rows) {
        for (ServedLink link : rows.links()) {
            Revocation revocation = revocations.getIfPresent(new Name(key.domain(), link.code()));
            if (revocation != null && link.version() < revocation.version() && !wereReadAfter(rows, revocation)) {
                return true;
            }
        }
        return false;
    }

    /** Such rows are the truth even with a lower version: the table was restored from an older copy. */
    private boolean wereReadAfter(CacheEntry rows, Revocation revocation) {
        long age = clock.now() - rows.asOf();
        return clock.isSet()
                && age > -CLOCK_SLACK_MILLIS
                && age + CLOCK_SLACK_MILLIS < clock.monotonic() - revocation.heardAt();
    }

    void forget(LinkKey key) {
        entries.invalidate(key);
    }

    @Override
    public Uni<Void> handle(Invalidation invalidation) {
        if (invalidation.created()) {
            creations.incrementAndGet();
        }
        for (Invalidation.Changed changed : invalidation.changed()) {
            revocations
                    .asMap()
                    .merge(
                            new Name(changed.key().domain(), changed.code()),
                            new Revocation(changed.version(), clock.monotonic()),
                            (before, now) -> new Revocation(Math.max(before.version(), now.version()), now.heardAt()));
            entries.asMap().compute(changed.key(), (key, held) -> null);
        }
        return Uni.createFrom().voidItem();
    }

    /** Invalidations may have been missed until now, so all that is held is due to be read again. */
    void doubtAll() {
        creations.incrementAndGet();
        doubtfulBefore = clock.isSet() ? clock.now() : 0;
    }

    boolean isDoubtful(CacheEntry rows) {
        return rows.asOf() < doubtfulBefore;
    }

    /** To be taken before a read, and given to {@link #noteAbsent} if that finds nothing. */
    Absence beforeRead() {
        return new Absence(clock.monotonic(), creations.get());
    }

    private boolean stillHolds(Absence absence) {
        return absence.creations() == creations.get() && clock.monotonic() - absence.askedAt() < NOT_FOUND_MILLIS;
    }

    void noteAbsent(String domain, String spelling, Absence absence) {
        absences.put(new Name(domain, spelling), absence);
    }

    boolean isAbsent(String domain, String spelling) {
        Absence absence = absences.getIfPresent(new Name(domain, spelling));
        return absence != null && stillHolds(absence);
    }

    long size() {
        return entries.estimatedSize();
    }
}
