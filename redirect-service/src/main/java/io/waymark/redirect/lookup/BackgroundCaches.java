package io.waymark.redirect.lookup;

import com.google.common.base.Throwables;
import com.google.common.hash.HashFunction;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Redis;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.PoolOptions;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.waymark.core.link.ClickToken;
import io.waymark.core.policy.Plan;
import io.waymark.mapping.LiveBlocklist;
import io.waymark.mapping.RedisNames;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The small things that are held whole and refreshed in the background, such as the blocklist and the domains' own pages. */
@Singleton
public final class BackgroundCaches {
    private static final Logger LOG = Logger.getLogger(BackgroundCaches.class);
    /** Through JSON, so that it works before the migration that adds the files. */
    private static final String DOMAINS = """
            SELECT name, home_url, not_found_url, columns ->> 'apple_app_site_association', columns ->> 'asset_links', columns ->> 'robots_txt'
            FROM short_domain, to_jsonb(short_domain) AS columns""";

    private static final long DOMAINS_MILLIS = 2_000;
    private static final long WAIT_SECONDS = 3;
    private static final long SHARED_MILLIS = 500;

    /** Where a domain sends visitors who ask for {@code /}, and for a link that doesn't exist; and its own files. */
    public record DomainPages(
            @Nullable String homeUrl,
            @Nullable String notFoundUrl,
            @Nullable String appleAppSiteAssociation,
            @Nullable String assetLinks,
            @Nullable String robotsTxt) {
        private static final DomainPages NONE = new DomainPages(null, null, null, null, null);
    }

    private final Pool database;
    private final LiveBlocklist blocklist;
    private final Plan plan;
    private final long longestUnconfirmedMillis;
    private final @Nullable SharedBlocklist shared;
    private final ScheduledExecutorService background = thread("background-caches");

    /** Apart, so that neither a frozen database nor a frozen Redis holds up the other's work. */
    private final ScheduledExecutorService sharing = thread("shared-blocklist");

    private final Set<String> failing = ConcurrentHashMap.newKeySet();

    /** The copy from Redis, until the database has given one. */
    private volatile LiveBlocklist.@Nullable Loaded borrowed;

    private volatile Map<String, DomainPages> domains = Map.of();
    private volatile @Nullable String redirectToken;
    private volatile @Nullable HashFunction clickSigner;

    BackgroundCaches(
            EventLoops loops,
            LookupSettings settings,
            SiteSettings site,
            Plan plan,
            Lookups lookups,
            MeterRegistry metrics) {
        Vertx vertx = loops.vertx();
        this.plan = plan;
        this.longestUnconfirmedMillis = plan.worstCaseInOutage().toMillis();
        this.database = DatabaseConnector.options(settings.databaseUrl(), settings)
                .pool(vertx, new PoolOptions().setMaxSize(1).setMaxWaitQueueSize(2));
        this.blocklist = new LiveBlocklist(database);
        this.shared = settings.redisUrls().isPresent() && plan.looksUpInRedis()
                ? new SharedBlocklist(
                        Redis.createClient(vertx, RedisConnector.options(settings)),
                        new RedisNames(site.redisPrefix()),
                        plan.worstCaseInOutage())
                : null;
        Gauge.builder("waymark.blocklist.unconfirmed.seconds", () -> {
                    LiveBlocklist.Loaded loaded = newest();
                    return loaded == null
                            ? Double.POSITIVE_INFINITY
                            : (lookups.clock().now() - loaded.confirmedAt()) / 1000.0;
                })
                .register(metrics);
    }

    /** Waits a moment for the first copies, and goes on without them if the database is down. */
    public void start() {
        long blocklistMillis = Math.min(1_000, plan.serverShare().toMillis() / 4);
        repeat(background, "The blocklist", blocklist::refresh, blocklistMillis);
        repeat(background, "The domains' pages", this::refreshDomains, DOMAINS_MILLIS);
        repeat(background, "The keys for click limits and conversions", this::refreshKeys, DOMAINS_MILLIS);
        awaitFirstRuns(background, WAIT_SECONDS);
        SharedBlocklist copy = shared;
        if (copy != null) {
            repeat(sharing, "The blocklist in Redis", () -> share(copy), SHARED_MILLIS);
            if (newest() == null) {
                awaitFirstRuns(sharing, GuardedConnection.SILENT_SECONDS);
            }
        }
        if (newest() == null) {
            LOG.warn("Starting before the blocklist is loaded");
        }
    }

    public void stop() {
        background.shutdownNow();
        sharing.shutdownNow();
        if (shared != null) {
            shared.close();
        }
    }

    /** Null if none was ever loaded, or none confirmed for longer than a cached link may answer. */
    public LiveBlocklist.@Nullable Loaded blocklist(long now) {
        LiveBlocklist.Loaded loaded = newest();
        return loaded == null || now - loaded.confirmedAt() > longestUnconfirmedMillis ? null : loaded;
    }

    /** Null until it has been read. */
    public @Nullable String redirectToken() {
        return redirectToken;
    }

    /** Null until its key has been read. */
    public @Nullable HashFunction clickSigner() {
        return clickSigner;
    }

    public boolean isBound(String domain) {
        return domains.containsKey(domain);
    }

    public DomainPages pagesOf(String domain) {
        return domains.getOrDefault(domain, DomainPages.NONE);
    }

    private LiveBlocklist.@Nullable Loaded newest() {
        // Read first: it is dropped only after the other is set.
        LiveBlocklist.Loaded fallback = borrowed;
        LiveBlocklist.Loaded own = blocklist.current();
        return own == null ? fallback : own;
    }

    private void share(SharedBlocklist copy) {
        LiveBlocklist.Loaded own = blocklist.current();
        if (own == null) {
            borrowed = copy.read(borrowed);
        } else {
            borrowed = null;
            copy.write(own);
        }
    }

    private static ScheduledExecutorService thread(String name) {
        return Executors.newSingleThreadScheduledExecutor(
                new ThreadFactoryBuilder().setNameFormat(name).setDaemon(true).build());
    }

    private static void awaitFirstRuns(ScheduledExecutorService thread, long seconds) {
        CountDownLatch tried = new CountDownLatch(1);
        thread.execute(tried::countDown);
        var unused = Uninterruptibles.awaitUninterruptibly(tried, Duration.ofSeconds(seconds));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures, and ends with the executor.
    private void repeat(ScheduledExecutorService thread, String what, Runnable refresh, long millis) {
        thread.scheduleWithFixedDelay(
                () -> {
                    try {
                        refresh.run();
                        failing.remove(what);
                    } catch (RuntimeException failure) {
                        if (!thread.isShutdown() && failing.add(what)) {
                            LOG.warnf(
                                    "%s can't be refreshed, so the last copy stays in use: %s",
                                    what, Throwables.getRootCause(failure));
                        }
                    }
                },
                0,
                millis,
                TimeUnit.MILLISECONDS);
    }

    private void refreshKeys() {
        Row keys = query("SELECT token, key FROM redirect_token, conversion_key")
                .join()
                .iterator()
                .next();
        redirectToken = keys.getString(0);
        clickSigner = ClickToken.signer(keys.getString(1));
    }

    private void refreshDomains() {
        Map<String, DomainPages> read = new HashMap<>();
        for (Row row : query(DOMAINS).join()) {
            read.put(
                    row.getString(0),
                    new DomainPages(
                            row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getString(5)));
        }
        domains = read;
    }

    private CompletableFuture<RowSet<Row>> query(String sql) {
        return database.withConnection(connection -> connection.query(sql).execute())
                .toCompletionStage()
                .toCompletableFuture()
                .orTimeout(WAIT_SECONDS, TimeUnit.SECONDS);
    }
}
