package io.waymark.analytics.classify;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import io.waymark.analytics.database.Epoch;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import org.jdbi.v3.core.Jdbi;

/** Each UTC day's secret for hashing visitors. Replicas share it through the database, until it is discarded for good. */
@Singleton
public final class Salts {
    /** How long a salt outlives its day, or its making if that is later, for the sake of clicks that come late. */
    private static final Duration GRACE = Duration.ofHours(2);

    private final Jdbi jdbi;
    private final Clock clock;
    private final SecureRandom random = new SecureRandom();
    private final LoadingCache<Integer, HashFunction> byDay;

    Salts(Jdbi jdbi, Clock clock) {
        this.jdbi = jdbi;
        this.clock = clock;
        this.byDay = Caffeine.newBuilder()
                .maximumSize(1_000)
                .expireAfterWrite(Duration.ofMinutes(5))
                .build(this::load);
    }

    HashFunction of(int day) {
        return requireNonNull(byDay.get(day));
    }

    public void discardOld() {
        byDay.cleanUp();
        jdbi.useHandle(handle -> handle.execute("DELETE FROM visitor_salt WHERE discard_at < ?", clock.millis()));
    }

    private HashFunction load(int day) {
        byte[] fresh = new byte[16];
        random.nextBytes(fresh);
        long discardAt = Math.max(clock.millis(), (day + 1) * Epoch.DAY_MILLIS) + GRACE.toMillis();
        ByteBuffer salt = ByteBuffer.wrap(jdbi.withHandle(handle ->
                handle.select("""
                        INSERT INTO visitor_salt AS s VALUES (?, ?, ?)
                        ON CONFLICT (day) DO UPDATE SET salt = s.salt RETURNING salt
                        """, day, fresh, discardAt).mapTo(byte[].class).one()));
        return Hashing.sipHash24(salt.getLong(), salt.getLong());
    }
}
