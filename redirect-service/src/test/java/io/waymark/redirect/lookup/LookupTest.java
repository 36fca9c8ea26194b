package io.waymark.redirect.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.LinkKey;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.mapping.Invalidation;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LookupTest {
    private static final LinkKey KEY = new LinkKey("go.example", "ab");

    private final Deque<Promise<CacheEntry>> reads = new ArrayDeque<>();
    private long time = 1_000_000;
    private boolean up = true;
    private final DatabaseClock clock = new DatabaseClock(() -> time, 0);
    private final LinkCache cache = new LinkCache(clock, 1 << 20);
    private final LinkSource primary = new LinkSource() {
        @Override
        public Future<CacheEntry> read(LinkKey key) {
            reads.add(Promise.promise());
            return reads.getLast().future();
        }

        @Override
        public boolean isUp() {
            return up;
        }
    };
    private final Lookup lookup =
            new Lookup(cache, clock, List.of(), primary, Plan.of(Policy.fromEnvironment(Map.of())), 2);

    @BeforeEach
    void setClock() {
        clock.sample(time, time);
    }

    private CacheEntry rows(String... codes) {
        long never = ServedLink.NEVER;
        return new CacheEntry(
                time,
                Stream.of(codes)
                        .map(code -> new ServedLink(
                                code,
                                true,
                                1,
                                LinkStatus.ACTIVE,
                                "https://example.com/",
                                never,
                                5,
                                Behaviour.basic(true),
                                false,
                                true,
                                7,
                                false,
                                "user:1",
                                "sale",
                                false,
                                null))
                        .toList());
    }

    private Optional<Found> find(String spelling, CacheEntry answer) {
        Future<Optional<Found>> found = lookup.find(KEY, spelling);
        reads.remove().complete(answer);
        return found.result();
    }

    @Test
    void aHotLinkIsReadAgainOnceBeforeItLapses() {
        find("aB", rows("aB"));
        time += 45_000;

        assertThat(lookup.inMemory(KEY, "aB", time)).isNotNull();
        assertThat(lookup.inMemory(KEY, "aB", time)).isNotNull();
        assertThat(reads).hasSize(1);
        reads.remove().complete(rows("aB"));
        assertThat(lookup.inMemory(KEY, "aB", time + 30_000)).isNotNull();
    }

    @Test
    void anOldEntryAnswersOnlyInAnOutageAndOnlyForTheWindow() {
        find("aB", rows("aB"));
        time += 59_000;
        assertThat(lookup.inMemory(KEY, "aB", time)).isNull();

        up = false;
        assertThat(lookup.inMemory(KEY, "aB", time + 3_599_999)).isNotNull();
        assertThat(lookup.inMemory(KEY, "aB", time + 3_600_000)).isNull();
        cache.handle(Invalidation.of(List.of(new Invalidation.Changed(KEY, "aB", 2))))
                .await()
                .indefinitely();
        assertThat(lookup.inMemory(KEY, "aB", time)).isNull();
    }

    @Test
    void aCaseTwinMadeLaterIsFoundThoughItsKeyIsCached() {
        find("aB", rows("aB"));
        assertThat(find("Ab", rows("aB"))).isEmpty();
        assertThat(lookup.find(KEY, "Ab").result()).isEmpty();

        cache.handle(Invalidation.CREATED).await().indefinitely();

        assertThat(find("Ab", rows("aB", "Ab"))).isPresent();
    }

    @Test
    void aLowerVersionIsCachedOnlyIfItWasReadAfterTheChangeWasHeardOf() {
        CacheEntry before = rows("aB");
        cache.handle(Invalidation.of(List.of(new Invalidation.Changed(KEY, "aB", 2))))
                .await()
                .indefinitely();
        time += 2_000;

        assertThat(cache.admit(KEY, before)).isFalse();
        assertThat(cache.admit(KEY, rows("aB"))).isTrue();
    }

    @Test
    void notFoundLapsesByItself() {
        find("ab", CacheEntry.NONE);
        time += 2_000;

        assertThat(find("ab", rows("ab"))).isPresent();
    }

    @Test
    void requestsPastTheBoundFailAtOnce() {
        assertThat(Stream.generate(() -> lookup.find(KEY, "ab").failed()).limit(3))
                .containsExactly(false, false, true);
    }

    @Test
    void rowsComeBackFromRedisAsTheyWentAndDamageIsAMiss() {
        byte[] value = CacheEntryFormat.encode(rows("aB", "한"));

        assertThat(CacheEntryFormat.decode(value)).isEqualTo(rows("aB", "한"));
        assertThat(CacheEntryFormat.decode(Arrays.copyOf(value, value.length - 1)))
                .isEqualTo(CacheEntry.NONE);
    }
}
