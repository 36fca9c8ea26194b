package io.waymark.redirect.lookup;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Vertx;
import io.vertx.pgclient.PgBuilder;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.PoolOptions;
import io.vertx.sqlclient.Row;
import io.waymark.core.policy.Plan;
import io.waymark.mapping.LiveBlocklist;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The two small things that are held whole and refreshed in the background: the blocklist and the domains' own pages. */
@Singleton
public final class Mirrors {
    private static final Logger LOG = Logger.getLogger(Mirrors.class);
    private static final String DOMAINS =
            "SELECT name, home_url, not_found_url FROM short_domain WHERE coalesce(home_url, not_found_url) IS NOT NULL";
    private static final long DOMAINS_MILLIS = 2_000;
    private static final long WAIT_SECONDS = 3;

    /** Where a domain sends visitors who ask for {@code /}, and for a link that doesn't exist. */
    public record DomainPages(
            @Nullable String homeUrl, @Nullable String notFoundUrl) {
        private static final DomainPages NONE = new DomainPages(null, null);
    }

    private final Pool database;
    private final LiveBlocklist blocklist;
    private final Plan plan;
    private final long longestUnconfirmedMillis;
    private final ScheduledExecutorService background = Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setNameFormat("mirrors").setDaemon(true).build());
    private final Set<String> failing = new HashSet<>();
    private volatile Map<String, DomainPages> domains = Map.of();

    Mirrors(Vertx vertx, LookupSettings settings, Plan plan, Lookups lookups, MeterRegistry metrics) {
        this.plan = plan;
        this.longestUnconfirmedMillis = plan.worstCaseInOutage().toMillis();
        this.database = PgBuilder.pool()
                .connectingTo(DatabaseDialer.options(settings.databaseUrl(), settings))
                .with(new PoolOptions().setMaxSize(1).setMaxWaitQueueSize(2))
                .using(vertx)
                .build();
        this.blocklist = new LiveBlocklist(database);
        Gauge.builder("waymark.blocklist.unconfirmed.seconds", () -> {
                    LiveBlocklist.Loaded loaded = blocklist.current();
                    return loaded == null
                            ? Double.POSITIVE_INFINITY
                            : (lookups.clock().now() - loaded.confirmedAt()) / 1000.0;
                })
                .register(metrics);
    }

    /** Waits a moment for the first copies, and goes on without them if the database is down. */
    public void start() {
        long blocklistMillis = Math.min(1_000, plan.serverShare().toMillis() / 4);
        repeat("The blocklist", blocklist::refresh, blocklistMillis);
        repeat("The domains' pages", this::refreshDomains, DOMAINS_MILLIS);
        CountDownLatch bothTried = new CountDownLatch(1);
        background.execute(bothTried::countDown);
        if (!Uninterruptibles.awaitUninterruptibly(bothTried, Duration.ofSeconds(WAIT_SECONDS))) {
            LOG.warn("Starting before the blocklist is loaded");
        }
    }

    public void stop() {
        background.shutdownNow();
    }

    /** Null if none was ever loaded, or none confirmed for longer than a cached link may answer. */
    public LiveBlocklist.@Nullable Loaded blocklist(long now) {
        LiveBlocklist.Loaded loaded = blocklist.current();
        return loaded == null || now - loaded.confirmedAt() > longestUnconfirmedMillis ? null : loaded;
    }

    public DomainPages pagesOf(String domain) {
        return domains.getOrDefault(domain, DomainPages.NONE);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures, and ends with the executor.
    private void repeat(String what, Runnable refresh, long millis) {
        background.scheduleWithFixedDelay(
                () -> {
                    try {
                        refresh.run();
                        failing.remove(what);
                    } catch (RuntimeException failure) {
                        if (failing.add(what)) {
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

    private void refreshDomains() {
        Map<String, DomainPages> read = new HashMap<>();
        for (Row row : database.withConnection(
                        connection -> connection.query(DOMAINS).execute())
                .toCompletionStage()
                .toCompletableFuture()
                .orTimeout(WAIT_SECONDS, TimeUnit.SECONDS)
                .join()) {
            read.put(row.getString(0), new DomainPages(row.getString(1), row.getString(2)));
        }
        domains = read;
    }
}
