package io.waymark.redirect.lookup;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Where the redirect service looks for links, and how long it waits. */
@ConfigMapping(prefix = "waymark")
public interface LookupSettings {
    /** The mapping database's primary, as {@code postgresql://host:5432/name}, with {@code ?sslmode=} if wanted. */
    @WithName("mapping-db.url")
    String databaseUrl();

    /** A read replica, asked before the primary. The primary confirms what it lacks or is too far behind on. */
    @WithName("mapping-db.replica-url")
    Optional<String> replicaUrl();

    /** This service's role in the mapping database. */
    @WithName("mapping-db.user")
    String databaseUser();

    /** That role's password. */
    @WithName("mapping-db.password")
    String databasePassword();

    /** Redis, as {@code redis://} or {@code rediss://}; for Sentinel or Cluster, several with commas between. The split services need it. */
    @WithName("redis.url")
    Optional<List<String>> redisUrls();

    /** {@code standalone}, {@code sentinel} or {@code cluster}. */
    @WithName("redis.mode")
    @WithDefault("standalone")
    io.vertx.redis.client.RedisClientType redisMode();

    /** The name under which Sentinel knows the master. */
    @WithName("redis.master-name")
    @WithDefault("mymaster")
    String redisMasterName();

    /** The memory for links held in process. These are the links that outlast a database outage for certain. */
    @WithName("lookup.cache-size")
    @WithDefault("48M")
    MemorySize cacheSize();

    /** How long to wait for Redis or a replica before asking the primary. One that hangs adds this to a few lookups. */
    @WithName("lookup.cache-deadline")
    @WithDefault("150ms")
    Duration cacheDeadline();

    /** How long to wait for the primary before answering from an old entry, or with 503. */
    @WithName("lookup.database-deadline")
    @WithDefault("1s")
    Duration databaseDeadline();

    /** How many requests may wait for a lookup on one event loop. More get 503 at once. */
    @WithName("lookup.most-waiting")
    @WithDefault("4096")
    int mostWaiting();
}
