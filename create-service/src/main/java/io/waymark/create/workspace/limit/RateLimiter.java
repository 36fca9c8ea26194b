package io.waymark.create.workspace.limit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.hash.HashFunction;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Durations;
import io.waymark.create.storage.Keyring;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.ConcurrentMap;

/**
 * Counts against quotas in the {@link SharedCounts}. While those are away, each replica counts on by itself from the last figure it saw, and
 * the highest of their counts stands once it is back.
 */
@Singleton
public final class RateLimiter {
    private static final int MOST_REMEMBERED = 100_000;

    private final SharedCounts counts;
    private final HashFunction disguise;
    private final Clock clock;
    private final MeterRegistry metrics;
    private final ConcurrentMap<String, Usage> local = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .<String, Usage>build()
            .asMap();

    RateLimiter(SharedCounts counts, Keyring keyring, Clock clock, MeterRegistry metrics) {
        this.counts = counts;
        this.disguise = keyring.hmac("rate limits");
        this.clock = clock;
        this.metrics = metrics;
    }

    /** Takes all of the amount, or none of it and fails with 429. */
    public Uni<Void> take(Quota quota, String who, long amount) {
        return count(quota, who, amount)
                .invoke(usage -> requireGranted(quota, usage, amount))
                .replaceWithVoid();
    }

    public Uni<Void> giveBack(Quota quota, String who, long amount) {
        return amount == 0
                ? Uni.createFrom().voidItem()
                : count(quota, who, -amount).replaceWithVoid();
    }

    private Uni<Usage> count(Quota quota, String who, long amount) {
        // Hashed, since it may be an address.
        String key = quota.name() + ":"
                + Long.toHexString(disguise.hashString(who, UTF_8).asLong());
        Usage last = local.get(key);
        long atLeast = last == null ? 0 : last.unknownToRedis(clock.instant());

        return counts.count(key, quota, amount, atLeast)
                .map(shared -> local.compute(
                        key,
                        (same, before) -> shared.orElseGet(() -> Usage.after(before, quota, amount, clock.instant()))));
    }

    private void requireGranted(Quota quota, Usage usage, long amount) {
        if (usage.granted()) {
            return;
        }
        metrics.counter("waymark.rate.limited", "quota", quota.name()).increment();
        throw ProblemType.RATE_LIMITED
                .with("The %s limit is %s links in %s. This request needs %s, and %s are left."
                        .formatted(
                                quota.name(),
                                quota.limit(),
                                Durations.format(quota.window()),
                                amount,
                                Math.max(0, quota.limit() - usage.used())))
                .retryAfter(Duration.between(clock.instant(), usage.endsAt()));
    }
}
