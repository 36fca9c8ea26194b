package io.waymark.create.redis;

import io.smallrye.mutiny.Uni;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import io.waymark.mapping.Invalidation;
import io.waymark.mapping.RedisNames;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.util.List;

/** Tells the redirect nodes what has just been committed. A lost message only leaves it to the revocation deadline. */
@Singleton
public final class Announcer {
    private final GuardedRedis redis;
    private final RedisNames names;

    Announcer(GuardedRedis redis, SiteSettings site) {
        this.redis = redis;
        this.names = new RedisNames(site.redisPrefix());
    }

    public Uni<Void> created() {
        return redis.tell(List.of(publish(Invalidation.CREATED)));
    }

    /** The entries go first, or a node that heard the message could read the old one back. */
    public Uni<Void> changed(List<Invalidation.Changed> links) {
        Request delete = Request.cmd(Command.DEL);
        links.forEach(link -> delete.arg(names.entry(link.key())));
        return redis.tell(List.of(delete, publish(Invalidation.of(links))));
    }

    private Request publish(Invalidation message) {
        return Request.cmd(Command.PUBLISH).arg(names.changes()).arg(message.encode());
    }
}
