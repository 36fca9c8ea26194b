package io.waymark.redirect.lookup;

import static java.util.Objects.requireNonNull;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.ProtocolVersion;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.RedisClientType;
import io.vertx.redis.client.RedisConnection;
import io.vertx.redis.client.RedisOptions;
import io.vertx.redis.client.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;

/** Connects to Redis. Each attempt has a client of its own, so it finds a new master or a changed cluster afresh. */
final class RedisConnector implements GuardedConnection.Connector<RedisConnection> {
    private static final int MOST_PIPELINED = 16_384;

    private final Vertx vertx;
    private final RedisOptions options;
    private final Map<RedisConnection, Redis> clients = new HashMap<>();

    RedisConnector(Vertx vertx, RedisOptions options) {
        this.vertx = vertx;
        this.options = options;
    }

    static RedisOptions options(LookupSettings settings) {
        RedisOptions options = new RedisOptions()
                .setType(settings.redisMode())
                .setEndpoints(new ArrayList<>(settings.redisUrls().orElseThrow()))
                .setMasterName(settings.redisMasterName())
                .setPreferredProtocolVersion(ProtocolVersion.RESP2)
                .setMaxWaitingHandlers(MOST_PIPELINED);
        options.getNetClientOptions()
                .setConnectTimeout(GuardedConnection.CONNECT_MILLIS)
                .setHostnameVerificationAlgorithm("HTTPS")
                .setReadIdleTimeout(GuardedConnection.SILENT_SECONDS);
        return options;
    }

    @Override
    public Future<RedisConnection> connect(Runnable lost) {
        Redis client = Redis.createClient(vertx, options);
        return client.connect().onFailure(failure -> client.close()).onSuccess(connection -> {
            clients.put(connection, client);
            // A cluster's connection has a socket to each replica too, which is never used and closes when idle. A
            // master's closed socket fails the next command or probe.
            if (options.getType() != RedisClientType.CLUSTER) {
                connection.endHandler(ended -> lost.run()).exceptionHandler(failure -> lost.run());
            }
        });
    }

    /** {@code DBSIZE} goes to every master of a cluster, which keeps each of those sockets from falling silent. */
    @Override
    public Future<?> probe(RedisConnection connection) {
        return connection.send(
                Request.cmd(options.getType() == RedisClientType.CLUSTER ? Command.DBSIZE : Command.PING));
    }

    @Override
    public void close(RedisConnection connection) {
        requireNonNull(clients.remove(connection)).close();
    }
}
