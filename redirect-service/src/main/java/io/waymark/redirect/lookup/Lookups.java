package io.waymark.redirect.lookup;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.RedisClientType;
import io.vertx.redis.client.RedisConnection;
import io.waymark.core.policy.Plan;
import io.waymark.mapping.InvalidationHandler;
import io.waymark.mapping.RedisNames;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Gives each event loop a {@link Lookup} with connections of its own, so that a lookup never changes threads. */
@Singleton
public final class Lookups {
    /** How long start-up waits for a server that neither answers nor refuses. */
    private static final long START_MILLIS = 3_000;

    /** No visitor waits on the subscription, so it is given up on late. */
    private static final Duration SUBSCRIPTION_DEADLINE = Duration.ofSeconds(2);

    private static final String PRIMARY = "postgres";

    /** Only the primary is waited for: without it, the choice is an old answer or none. */
    private static final Duration PRIMARY_GRACE = Duration.ofMillis(400);

    private final Vertx vertx;
    private final LookupSettings settings;
    private final Plan plan;
    private final MeterRegistry metrics;
    private final RedisNames names;
    private final DatabaseClock clock;
    private final LinkCache cache;
    private final AtomicBoolean subscribed = new AtomicBoolean();
    private final Map<String, List<GuardedConnection<?>>> connectionsByServer = new ConcurrentHashMap<>();

    Lookups(
            EventLoops loops,
            LookupSettings settings,
            SiteSettings site,
            Plan plan,
            Clock wall,
            MeterRegistry metrics) {
        this.vertx = loops.vertx();
        this.settings = settings;
        this.plan = plan;
        this.metrics = metrics;
        this.names = new RedisNames(site.redisPrefix());
        this.clock = new DatabaseClock(() -> System.nanoTime() / 1_000_000, wall.millis());
        this.cache = new LinkCache(clock, settings.cacheSize().asLongValue());
        metrics.gauge("waymark.lookup.cached.links", cache, LinkCache::size);
    }

    public DatabaseClock clock() {
        return clock;
    }

    public InvalidationHandler invalidations() {
        return cache;
    }

    /** Call on the event loop. It succeeds whether or not the servers are up. */
    public Future<Lookup> open(Context loop) {
        List<Future<Void>> attempts = new ArrayList<>();
        List<LinkSource> shortcuts = new ArrayList<>();
        boolean hasRedis = settings.redisUrls().isPresent();
        if (hasRedis && subscribed.compareAndSet(false, true)) {
            ChangeSubscription changes = new ChangeSubscription(vertx, RedisConnector.options(settings), names, cache);
            guarded("invalidations", changes, SUBSCRIPTION_DEADLINE, attempts);
        }
        if (hasRedis && plan.looksUpInRedis()) {
            GuardedConnection<RedisConnection> redis = guarded(
                    "redis",
                    new RedisConnector(vertx, RedisConnector.options(settings)),
                    settings.cacheDeadline(),
                    attempts);
            shortcuts.add(new RedisLinks(
                    loop,
                    redis,
                    names,
                    settings.redisMode() == RedisClientType.CLUSTER,
                    plan.worstCaseInOutage(),
                    metrics));
        }
        settings.replicaUrl().ifPresent(url -> {
            DatabaseConnector connector = new DatabaseConnector(vertx, DatabaseConnector.options(url, settings), null);
            shortcuts.add(new DatabaseLinks(
                    loop,
                    DatabaseLinks.Role.REPLICA,
                    guarded("replica", connector, settings.cacheDeadline(), attempts),
                    metrics));
        });
        DatabaseConnector connector =
                new DatabaseConnector(vertx, DatabaseConnector.options(settings.databaseUrl(), settings), clock);
        LinkSource primary = new DatabaseLinks(
                loop,
                DatabaseLinks.Role.PRIMARY,
                guarded(PRIMARY, connector, settings.databaseDeadline(), attempts),
                metrics);
        Lookup lookup = new Lookup(cache, clock, shortcuts, primary, plan, settings.mostWaiting());
        return Future.join(attempts)
                .timeout(START_MILLIS, TimeUnit.MILLISECONDS)
                .otherwiseEmpty()
                .map(lookup);
    }

    public void stopReconnecting() {
        connectionsByServer.values().forEach(connections -> connections.forEach(GuardedConnection::retire));
    }

    private <C> GuardedConnection<C> guarded(
            String server, GuardedConnection.Connector<C> connector, Duration deadline, List<Future<Void>> attempts) {
        GuardedConnection<C> guarded = new GuardedConnection<>(
                vertx, server, connector, deadline, server.equals(PRIMARY) ? PRIMARY_GRACE : Duration.ZERO);
        attempts.add(guarded.firstAttempt());
        connectionsByServer.computeIfAbsent(server, this::watch).add(guarded);
        return guarded;
    }

    private List<GuardedConnection<?>> watch(String server) {
        List<GuardedConnection<?>> connections = new CopyOnWriteArrayList<>();
        Gauge.builder("waymark.dependency.up", () -> connections.stream().allMatch(GuardedConnection::isUp) ? 1 : 0)
                .tag("name", server)
                .register(metrics);
        return connections;
    }
}
