package io.waymark.redirect.lookup;

import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.RedisConnection;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import io.waymark.core.link.LinkKey;
import io.waymark.mapping.RedisNames;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The cache that replicas share. It only saves time, so whatever goes wrong with it counts as a miss. */
final class RedisLinks implements LinkSource {
    private static final int MOST_UNWRITTEN = 4_096;

    private final Context loop;
    private final GuardedConnection<RedisConnection> guarded;
    private final RedisNames names;
    private final boolean cluster;
    private final String lifeMillis;
    private final BatchedReads reads;
    private final Map<LinkKey, CacheEntry> unwritten = new HashMap<>();

    /** An entry is kept for {@code life}, which includes the time in which it may only answer in an outage. */
    RedisLinks(
            Context loop,
            GuardedConnection<RedisConnection> guarded,
            RedisNames names,
            boolean cluster,
            Duration life,
            MeterRegistry metrics) {
        this.loop = loop;
        this.guarded = guarded;
        this.names = names;
        this.cluster = cluster;
        this.lifeMillis = String.valueOf(life.toMillis());
        this.reads =
                new BatchedReads(loop, metrics, "redis", keys -> guarded.call(connection -> get(connection, keys)));
    }

    @Override
    public Future<CacheEntry> read(LinkKey key) {
        return guarded.isUp() ? reads.read(key) : Future.succeededFuture(CacheEntry.NONE);
    }

    @Override
    public boolean isUp() {
        return guarded.isUp();
    }

    @Override
    public void offer(LinkKey key, CacheEntry rows) {
        if (!guarded.isUp() || rows.arePerRecipient() || unwritten.size() >= MOST_UNWRITTEN) {
            return;
        }
        if (unwritten.isEmpty()) {
            loop.runOnContext(later -> write());
        }
        unwritten.put(key, rows);
    }

    @Override
    public void forget(LinkKey key) {
        guarded.call(connection -> connection.send(Request.cmd(Command.DEL).arg(names.entry(key))));
    }

    private Future<Map<LinkKey, CacheEntry>> get(RedisConnection connection, List<LinkKey> keys) {
        if (cluster) {
            // The client would split an MGET by slot, and return the values out of order.
            return Future.all(keys.stream()
                            .map(key -> connection.send(Request.cmd(Command.GET).arg(names.entry(key))))
                            .toList())
                    .map(values -> decode(keys, values::resultAt));
        }
        Request request = Request.cmd(Command.MGET);
        keys.forEach(key -> request.arg(names.entry(key)));
        return connection.send(request).map(values -> decode(keys, values::get));
    }

    private static Map<LinkKey, CacheEntry> decode(List<LinkKey> keys, IntFunction<@Nullable Response> values) {
        Map<LinkKey, CacheEntry> found = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            Response value = values.apply(i);
            if (value != null) {
                found.put(keys.get(i), CacheEntryFormat.decode(value.toBytes()));
            }
        }
        return found;
    }

    private void write() {
        List<Request> sets = new ArrayList<>();
        unwritten.forEach((key, rows) -> sets.add(Request.cmd(Command.SET)
                .arg(names.entry(key))
                .arg(CacheEntryFormat.encode(rows))
                .arg("PX")
                .arg(lifeMillis)));
        unwritten.clear();
        // A cluster takes a batch only if all its keys share a slot. A refused write, as from a full Redis, breaks
        // nothing.
        guarded.call(connection -> (cluster
                        ? Future.join(sets.stream().map(connection::send).toList())
                                .mapEmpty()
                        : connection.batch(sets).mapEmpty())
                .otherwiseEmpty());
    }
}
