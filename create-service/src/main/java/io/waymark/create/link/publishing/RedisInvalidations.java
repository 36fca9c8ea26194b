package io.waymark.create.link.publishing;

import io.smallrye.mutiny.Uni;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import io.waymark.create.storage.GuardedRedis;
import io.waymark.mapping.Invalidation;
import io.waymark.mapping.InvalidationHandler;
import io.waymark.mapping.RedisNames;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.util.List;

/** Tells the redirect nodes what has just been committed. A lost message only leaves it to the revocation deadline. */
@Singleton
final class RedisInvalidations implements InvalidationHandler {
    private final GuardedRedis redis;
    private final RedisNames names;

    RedisInvalidations(GuardedRedis redis, SiteSettings site) {
        this.redis = redis;
        this.names = new RedisNames(site.redisPrefix());
    }

    /** The entries go first, or a node that heard the message could read the old one back. */
    @Override
    public Uni<Void> handle(Invalidation invalidation) {
        Request delete = Request.cmd(Command.DEL);
        invalidation.changed().forEach(link -> delete.arg(names.entry(link.key())));
        Request publish = Request.cmd(Command.PUBLISH).arg(names.changes()).arg(invalidation.encode());
        return redis.tell(invalidation.changed().isEmpty() ? List.of(publish) : List.of(delete, publish));
    }
}
