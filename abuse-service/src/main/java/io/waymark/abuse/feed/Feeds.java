package io.waymark.abuse.feed;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import com.google.common.hash.Hashing;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.audit.AuditLog;
import io.waymark.abuse.listing.Listings;
import io.waymark.abuse.listing.Publisher;
import io.waymark.contract.abuse.ListsApi.FeedState;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.policy.Policy;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Jdbi;

/** Keeps each feed's last good version, and says when there is no newer one. */
@Singleton
public final class Feeds {
    private static final Duration LOOK_EVERY = Duration.ofSeconds(10);
    private static final Logger LOG = Logger.getLogger(Feeds.class);

    private final Map<String, FeedSettings.Feed> configured;
    private final Jdbi database;
    private final Listings listings;
    private final Publisher publisher;
    private final AuditLog audit;
    private final Clock clock;
    private final MeterRegistry metrics;
    private final Map<String, Instant> freshAt = new ConcurrentHashMap<>();

    Feeds(
            FeedSettings settings,
            Jdbi database,
            Listings listings,
            Publisher publisher,
            AuditLog audit,
            Clock clock,
            MeterRegistry metrics) {
        this.configured = new TreeMap<>(settings.feeds());
        this.database = database;
        this.listings = listings;
        this.publisher = publisher;
        this.audit = audit;
        this.clock = clock;
        this.metrics = metrics;
    }

    void start(@Observes StartupEvent start, Workers workers, JobQueue queue) {
        forgetRemoved();
        Instant startedAt = clock.instant();
        Gauge.builder(
                        "waymark.feed.age.seconds",
                        () -> freshAt.values().stream()
                                .mapToLong(at ->
                                        Duration.between(at, clock.instant()).toSeconds())
                                .max()
                                .orElse(0))
                .register(metrics);
        configured.forEach((name, feed) -> {
            AtomicInteger failing = new AtomicInteger();
            metrics.gauge("waymark.feed.failing", Tags.of("feed", name), failing);
            workers.every("feed-" + name, Comparators.min(LOOK_EVERY, feed.interval()), () -> {
                FeedState before = state(name);
                // A feed that was removed and is back has no version, however lately it was fetched.
                boolean healthy = before.fault() == null && before.updatedAt() != null;
                Duration interval = healthy ? feed.interval() : FeedRetries.firstDelay(feed.interval());
                if (!isBackingOff(name)) {
                    queue.runIfDue(job(name), interval, () -> refresh(name, false, "feeds"));
                }
                FeedState state = state(name);
                freshAt.put(name, requireNonNullElse(state.updatedAt(), startedAt));
                failing.set(state.fault() == null ? 0 : 1);
            });
        });
    }

    List<FeedState> states() {
        return configured.keySet().stream().map(this::state).toList();
    }

    FeedState refresh(String name, boolean acceptShrinkage, String actor) {
        FeedSettings.Feed feed = feed(name);
        FeedState before = state(name);
        try {
            FeedParser parser = new FeedParser(feed.format(), listings.builder());
            Blocklist version = Download.parse(feed.source(), parser);
            metrics.counter("waymark.abuse.dropped", "reason", "unreadable-feed-entry")
                    .increment(parser.skipped());
            if (!acceptShrinkage && shrankSuspiciously(before.entries(), version.size())) {
                throw new FeedFault("It shrank from " + before.entries() + " to " + version.size()
                        + " entries. If that is right, refresh it with acceptShrinkage=true.");
            }
            store(name, version, actor);
            publisher.publish();
        } catch (FeedFault fault) {
            keepLastGood(before, fault, actor);
        }
        return state(name);
    }

    /** A short list may halve by chance, but none empties by chance. */
    static boolean shrankSuspiciously(int before, int after) {
        return before > 0 && (after == 0 || (after < before / 2 && before >= 10));
    }

    private void store(String name, Blocklist version, String actor) {
        byte[] content = version.toBytes();
        database.useTransaction(sql -> {
            sql.execute("""
                    INSERT INTO feed (name, updated_at, checked_at) VALUES (?, now(), now())
                    ON CONFLICT (name) DO UPDATE SET updated_at = now(), checked_at = now(), fault = NULL
                    """, name);
            byte[] digest = Hashing.sha256().hashBytes(content).asBytes();
            if (sql.execute(
                            "UPDATE feed SET content = ?, entries = ? WHERE name = ? AND sha256(content) <> ?",
                            content,
                            version.size(),
                            name,
                            digest)
                    > 0) {
                listings.changed(sql);
                audit.add(actor, "feed-update", name, version.size() + " entries");
            }
        });
    }

    private void keepLastGood(FeedState before, FeedFault fault, String actor) {
        String name = before.name();
        String message = String.valueOf(fault.getMessage());
        database.useTransaction(sql -> {
            int failures = sql.select("""
                            INSERT INTO feed (name, checked_at, fault, failed_job, failures) VALUES (?, now(), ?, ?, 1)
                            ON CONFLICT (name) DO UPDATE SET checked_at = now(), fault = excluded.fault, failed_job = excluded.failed_job,
                                failures = CASE WHEN feed.fault IS NOT NULL AND feed.failed_job = excluded.failed_job
                                                THEN feed.failures + 1 ELSE 1 END
                            RETURNING failures
                            """, name, message, job(name))
                    .mapTo(Integer.class)
                    .one();
            Duration delay = FeedRetries.delay(fault, failures, feed(name).interval(), clock.instant());
            sql.execute(
                    "UPDATE feed SET retry_at = now() + ? * interval '1 millisecond' WHERE name = ?",
                    delay.toMillis(),
                    name);
            if (!message.equals(before.fault())) {
                LOG.warnf("The feed %s keeps its last good version. %s", name, message);
                audit.add(actor, "feed-fault", name, message);
            }
        });
    }

    private boolean isBackingOff(String name) {
        return database.withHandle(sql -> sql.select(
                        "SELECT EXISTS (SELECT FROM feed WHERE name = ? AND fault IS NOT NULL AND failed_job = ? AND retry_at > now())",
                        name,
                        job(name))
                .mapTo(Boolean.class)
                .one());
    }

    /** A corrected source is a new job, and so is fetched at once. */
    private String job(String name) {
        FeedSettings.Feed feed = feed(name);
        return "feed " + listings.keyedHash(name + " " + feed.format() + " " + feed.source());
    }

    private void forgetRemoved() {
        database.useTransaction(sql -> sql.createQuery("DELETE FROM feed WHERE name <> ALL(:names) RETURNING name")
                .bindArray("names", String.class, configured.keySet())
                .mapTo(String.class)
                .list()
                .forEach(name -> {
                    listings.changed(sql);
                    audit.add("feeds", "feed-remove", name, "");
                }));
    }

    private FeedState state(String name) {
        String format = Policy.spelling(feed(name).format());
        return database.withHandle(sql -> sql.select(
                        "SELECT entries, updated_at, checked_at, fault, CASE WHEN fault IS NOT NULL THEN retry_at END FROM feed WHERE name = ?",
                        name)
                .map(row -> new FeedState(
                        name,
                        format,
                        row.getColumn(1, Integer.class),
                        row.getColumn(2, Instant.class),
                        row.getColumn(3, Instant.class),
                        row.getColumn(4, String.class),
                        row.getColumn(5, Instant.class)))
                .findOne()
                .orElseGet(() -> new FeedState(name, format, 0, null, null, null, null)));
    }

    private FeedSettings.Feed feed(String name) {
        FeedSettings.Feed feed = configured.get(name);
        if (feed == null) {
            throw ProblemType.NOT_FOUND
                    .with("No feed of that name is configured.")
                    .exception();
        }
        return feed;
    }
}
