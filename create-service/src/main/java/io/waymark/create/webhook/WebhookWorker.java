package io.waymark.create.webhook;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.quarkus.runtime.StartupEvent;
import io.waymark.contract.internal.ClickFeedApi.Extent;
import io.waymark.core.click.FeedCursor;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.platform.WorkspaceSlots;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Finds the cursors that are behind their feeds, and gives each a thread for a while, so that a slow receiver delays no other. */
@Singleton
final class WebhookWorker {
    private static final int MOST_AT_ONCE = 100;
    private static final Duration POLL = Duration.ofMillis(250);
    private static final Duration WITH_NO_WEBHOOKS = Duration.ofSeconds(3);
    private static final Duration TURN = Duration.ofSeconds(3);
    private static final String DUE = """
            SELECT c.id, w.workspace, c.next, w.failing_since IS NULL OR w.next_attempt_at <= now()
            FROM webhook w JOIN webhook_cursor c ON c.webhook_id = w.id WHERE c.feed = $1 AND w.enabled ORDER BY w.failing_since NULLS FIRST, random()""";

    private record Waiting(UUID cursor, String workspace, FeedCursor next, boolean due) {}

    private final Set<UUID> running = ConcurrentHashMap.newKeySet();
    private final WorkspaceSlots slots = new WorkspaceSlots(MOST_AT_ONCE);
    private final Executor threads = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
            .setNameFormat("webhooks-%d")
            .setDaemon(true)
            .build());
    private final Database database;
    private final Feeds feeds;
    private final Deliverer deliverer;
    private final JobQueue queue;
    private final Workers workers;

    WebhookWorker(Database database, Feeds feeds, Deliverer deliverer, JobQueue queue, Workers workers) {
        this.database = database;
        this.feeds = feeds;
        this.deliverer = deliverer;
        this.queue = queue;
        this.workers = workers;
    }

    /** A task for each feed, so that link events go out while analytics is down. */
    void start(@Observes StartupEvent start) {
        feeds.all().forEach(feed -> workers.repeat(taskOf(feed), () -> dispatch(feed)));
    }

    void wake() {
        feeds.all().forEach(feed -> workers.wake(taskOf(feed)));
    }

    private static String taskOf(Feed feed) {
        return "webhook-" + feed.name();
    }

    private Duration dispatch(Feed feed) {
        List<Waiting> all = SqlValues.list(
                database.queryAndWait(DUE, feed.name()),
                row -> new Waiting(
                        row.getUUID(0), row.getString(1), FeedCursor.parse(row.getString(2)), row.getBoolean(3)));
        List<Waiting> due = all.stream()
                .filter(each -> each.due() && !running.contains(each.cursor()))
                .toList();
        for (List<Waiting> some : Lists.partition(due, 1_000)) {
            Map<String, Extent> extents = feed.extents(
                    some.stream().map(Waiting::workspace).distinct().toList());
            for (Waiting each : some) {
                Extent extent = extents.get(each.workspace());
                if (extent != null && each.next().position() <= extent.newest()) {
                    begin(feed, each, extent);
                }
            }
        }
        return all.isEmpty() ? WITH_NO_WEBHOOKS : POLL;
    }

    @SuppressWarnings(
            "FutureReturnValueIgnored") // A turn reports its own failure, and one that finds no slot comes again.
    private void begin(Feed feed, Waiting waiting, Extent extent) {
        running.add(waiting.cursor());
        slots.run(
                        waiting.workspace(),
                        () -> CompletableFuture.runAsync(() -> takeTurn(feed, waiting.cursor(), extent), threads))
                .whenComplete((done, failure) -> running.remove(waiting.cursor()));
    }

    private void takeTurn(Feed feed, UUID cursor, Extent extent) {
        try {
            queue.tryRun("webhook " + cursor, () -> {
                Stopwatch taken = Stopwatch.createStarted();
                boolean more = true;
                while (more && !workers.stopping() && taken.elapsed().compareTo(TURN) < 0) {
                    more = deliverer.step(feed, cursor, extent);
                }
            });
        } catch (RuntimeException failure) {
            workers.failed(taskOf(feed), failure);
        }
    }
}
