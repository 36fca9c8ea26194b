package io.waymark.redirect.lookup;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.RedisClientType;
import io.vertx.redis.client.RedisConnection;
import io.vertx.redis.client.RedisOptions;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import io.waymark.mapping.Invalidation;
import io.waymark.mapping.RedisNames;
import java.util.List;
import org.jboss.logging.Logger;

/** Listens for the create service's invalidations, and applies them to the cache. */
final class ChangeSubscription implements GuardedConnection.Connector<RedisConnection> {
    private static final Logger LOG = Logger.getLogger(ChangeSubscription.class);

    private final List<RedisConnector> connectors;
    private final String channel;
    private final LinkCache cache;
    private int turn;

    ChangeSubscription(Vertx vertx, RedisOptions options, RedisNames names, LinkCache cache) {
        // Any node of a cluster hears every message, so its nodes are tried in turn, each as a plain server.
        List<RedisOptions> servers = options.getType() != RedisClientType.CLUSTER
                ? List.of(options)
                : options.getEndpoints().stream()
                        .map(node -> new RedisOptions(options)
                                .setType(RedisClientType.STANDALONE)
                                .setEndpoints(List.of(node)))
                        .toList();
        this.connectors = servers.stream()
                .map(server -> new RedisConnector(vertx, server))
                .toList();
        this.channel = names.changes();
        this.cache = cache;
    }

    @Override
    public Future<RedisConnection> connect(Runnable lost) {
        turn = (turn + 1) % connectors.size();
        return connectors
                .get(turn)
                .connect(lost)
                .compose(connection -> connection
                        .handler(this::hear)
                        .send(Request.cmd(Command.SUBSCRIBE).arg(channel))
                        .onFailure(failure -> close(connection))
                        .onSuccess(subscribed -> cache.doubtAll())
                        .map(connection));
    }

    @Override
    public Future<?> probe(RedisConnection connection) {
        return connectors.get(turn).probe(connection);
    }

    @Override
    public void close(RedisConnection connection) {
        connectors.get(turn).close(connection);
    }

    private void hear(Response push) {
        if (push.size() == 3 && push.get(0).toString().equals("message")) {
            try {
                cache.handle(Invalidation.decode(push.get(2).toString()))
                        .subscribe()
                        .with(done -> {});
            } catch (IllegalArgumentException unreadable) {
                LOG.warn("An invalidation can't be read, so every cached link will be read again");
                cache.doubtAll();
            }
        }
    }
}
