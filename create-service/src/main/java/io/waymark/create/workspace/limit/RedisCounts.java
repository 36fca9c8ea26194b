package io.waymark.create.workspace.limit;

import io.smallrye.mutiny.Uni;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import io.waymark.create.storage.GuardedRedis;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;

/** Counts in Redis, in one atomic step. */
@Singleton
final class RedisCounts implements SharedCounts {
    private static final String COUNT = """
            local used = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), tonumber(ARGV[4]))
            local amount = tonumber(ARGV[1])
            local fits = amount < 0 or used + amount <= tonumber(ARGV[2])
            if fits then used = math.max(0, used + amount) end
            redis.call('SET', KEYS[1], used, 'KEEPTTL')
            if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end
            return {fits and 1 or 0, used, redis.call('PTTL', KEYS[1])}""";

    private final GuardedRedis redis;
    private final String prefix;
    private final Clock clock;

    RedisCounts(GuardedRedis redis, SiteSettings site, Clock clock) {
        this.redis = redis;
        this.prefix = site.redisPrefix() + ":q:";
        this.clock = clock;
    }

    @Override
    public Uni<Optional<Usage>> count(String key, Quota quota, long amount, long atLeast) {
        Request script = Request.cmd(Command.EVAL)
                .arg(COUNT)
                .arg(1)
                .arg(prefix + key)
                .arg(amount)
                .arg(quota.limit())
                .arg(quota.window().toMillis())
                .arg(atLeast);
        return redis.ask(script).map(answer -> answer.map(this::usageOf));
    }

    private Usage usageOf(Response answer) {
        return new Usage(
                answer.get(0).toLong() == 1,
                answer.get(1).toLong(),
                clock.instant().plusMillis(answer.get(2).toLong()),
                true);
    }
}
