package io.waymark.redirect.lookup;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.Future;
import io.waymark.core.link.LinkKey;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds links for one event loop: in process, then in the shortcuts (Redis, a replica), then on the primary.
 *
 * <p>Rows answer while they are younger than the server's share of the deadline, and are read again in the background
 * from two thirds of that, so a hot link never waits. Older rows answer only while the primary doesn't, for the
 * stale-if-error window. Only the primary can say that a link doesn't exist.
 */
public final class Lookup {
    /** Rows stamped further ahead than this come from before the database's clock was set back. */
    private static final long CLOCK_SLACK_MILLIS = 1_000;

    private static final Future<Optional<Found>> ABSENT = Future.succeededFuture(Optional.empty());

    private final LinkCache cache;
    private final DatabaseClock clock;
    private final List<LinkSource> shortcuts;
    private final LinkSource primary;
    private final long freshMillis;
    private final long refreshMillis;
    private final long staleMillis;
    private final int mostWaiting;
    private final Set<LinkKey> refreshing = new HashSet<>();
    private int waiting;

    Lookup(
            LinkCache cache,
            DatabaseClock clock,
            List<LinkSource> shortcuts,
            LinkSource primary,
            Plan plan,
            int mostWaiting) {
        this.cache = cache;
        this.clock = clock;
        this.shortcuts = shortcuts;
        this.primary = primary;
        this.freshMillis = plan.serverShare().toMillis();
        this.refreshMillis = freshMillis * 2 / 3;
        this.staleMillis = freshMillis + plan.policy().staleIfError().toMillis();
        this.mostWaiting = mostWaiting;
    }

    /** The link, if this process may answer for it without asking anyone. */
    public @Nullable Found inMemory(LinkKey key, String spelling, long now) {
        CacheEntry rows = cache.get(key);
        ServedLink link = rows == null ? null : rows.reachedBy(spelling);
        if (rows == null || link == null) {
            return null;
        }
        if (!primary.isUp()) {
            return isYounger(rows, now, staleMillis) ? new Found(link, rows.asOf()) : null;
        }
        if (!clock.isSet() || !isYounger(rows, now, freshMillis)) {
            return null;
        }
        if (isDue(rows, now) && refreshing.size() < mostWaiting && refreshing.add(key)) {
            ask(0, key, spelling).onComplete(done -> refreshing.remove(key));
        }
        return new Found(link, rows.asOf());
    }

    /** Whether the link has been seen here, however long ago. Asking for it again is no guess. */
    public boolean isKnown(LinkKey key, String spelling) {
        CacheEntry rows = cache.get(key);
        return rows != null && rows.reachedBy(spelling) != null;
    }

    /** Empty if there is no such link. Fails if that can't be told now. */
    public Future<Optional<Found>> find(LinkKey key, String spelling) {
        if (cache.isAbsent(key.domain(), spelling)) {
            return ABSENT;
        }
        if (waiting >= mostWaiting) {
            return Future.failedFuture("Too many requests are waiting for a lookup");
        }
        waiting++;
        return ask(0, key, spelling).transform(asked -> {
            waiting--;
            return asked.succeeded() ? Future.succeededFuture(asked.result()) : stale(key, spelling, asked.cause());
        });
    }

    public boolean isIdle() {
        return waiting == 0;
    }

    private Future<Optional<Found>> ask(int shortcut, LinkKey key, String spelling) {
        if (shortcut == shortcuts.size()) {
            return askPrimary(key, spelling, true);
        }
        return shortcuts.get(shortcut).read(key).transform(read -> {
            CacheEntry rows = read.succeeded() ? read.result() : CacheEntry.NONE;
            ServedLink link = rows.reachedBy(spelling);
            // Rows too old to answer are admitted all the same: they may be all there is if the primary fails.
            if (link == null || !cache.admit(key, rows) || !clock.isSet() || isDue(rows, clock.now())) {
                return ask(shortcut + 1, key, spelling);
            }
            return found(shortcut, key, rows, link);
        });
    }

    /** A read that was under way may predate a change heard of since, so it is made once more. */
    private Future<Optional<Found>> askPrimary(LinkKey key, String spelling, boolean mayRepeat) {
        LinkCache.Absence before = cache.beforeRead();
        return primary.read(key).compose(rows -> {
            ServedLink link = rows.reachedBy(spelling);
            if (link == null) {
                if (isKnown(key, spelling)) {
                    // A restore has undone its creation. A copy that stayed would answer again in an outage.
                    cache.forget(key);
                    shortcuts.forEach(shortcut -> shortcut.forget(key));
                }
                cache.noteAbsent(key.domain(), spelling, before);
                return ABSENT;
            }
            if (!cache.admit(key, rows) && mayRepeat) {
                return askPrimary(key, spelling, false);
            }
            return found(shortcuts.size(), key, rows, link);
        });
    }

    private Future<Optional<Found>> found(int source, LinkKey key, CacheEntry rows, ServedLink link) {
        for (int earlier = 0; earlier < source; earlier++) {
            shortcuts.get(earlier).offer(key, rows);
        }
        return Future.succeededFuture(Optional.of(new Found(link, rows.asOf())));
    }

    private Future<Optional<Found>> stale(LinkKey key, String spelling, Throwable failure) {
        CacheEntry rows = requireNonNullElse(cache.get(key), CacheEntry.NONE);
        ServedLink link = rows.reachedBy(spelling);
        return link != null && isYounger(rows, clock.now(), staleMillis)
                ? Future.succeededFuture(Optional.of(new Found(link, rows.asOf())))
                : Future.failedFuture(failure);
    }

    private boolean isDue(CacheEntry rows, long now) {
        return !isYounger(rows, now, refreshMillis) || cache.isDoubtful(rows);
    }

    private static boolean isYounger(CacheEntry rows, long now, long millis) {
        long age = now - rows.asOf();
        return age < millis && age > -CLOCK_SLACK_MILLIS;
    }
}
