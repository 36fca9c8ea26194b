package io.waymark.redirect.lookup;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.waymark.core.link.LinkKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Joins the reads of one event loop. Keys wanted in the same turn of the loop, or while a query is under way, go in one
 * query, and a key that is already waiting is not asked for twice. Nothing waits for a batch to fill.
 *
 * <p>A read never joins a query that has been sent: that query could predate the creation or the change that the
 * request came after. The caller bounds how many reads wait.
 */
final class BatchedReads {
    private static final int MOST_KEYS = 256;

    private final Context loop;
    private final Function<List<LinkKey>, Future<Map<LinkKey, CacheEntry>>> query;
    private final Map<LinkKey, Promise<CacheEntry>> wanted = new LinkedHashMap<>();
    private final Counter queries;
    private final Counter keys;
    private boolean busy;

    /** {@code query} must end within a deadline, and may leave out keys that have no rows. */
    BatchedReads(
            Context loop,
            MeterRegistry metrics,
            String source,
            Function<List<LinkKey>, Future<Map<LinkKey, CacheEntry>>> query) {
        this.loop = loop;
        this.query = query;
        this.queries = metrics.counter("waymark.lookup.queries", "source", source);
        this.keys = metrics.counter("waymark.lookup.keys", "source", source);
    }

    Future<CacheEntry> read(LinkKey key) {
        Promise<CacheEntry> answer = wanted.computeIfAbsent(key, unused -> Promise.promise());
        if (!busy) {
            busy = true;
            loop.runOnContext(later -> sendNext());
        }
        return answer.future();
    }

    private void sendNext() {
        int count = Math.min(wanted.size(), MOST_KEYS);
        busy = count > 0;
        if (!busy) {
            return;
        }
        List<LinkKey> asked = new ArrayList<>(count);
        List<Promise<CacheEntry>> answers = new ArrayList<>(count);
        for (var next = wanted.entrySet().iterator(); asked.size() < count; next.remove()) {
            Map.Entry<LinkKey, Promise<CacheEntry>> read = next.next();
            asked.add(read.getKey());
            answers.add(read.getValue());
        }
        queries.increment();
        keys.increment(count);
        query.apply(asked).onComplete(result -> {
            // The server works on the next query while this one's visitors are answered.
            sendNext();
            for (int i = 0; i < count; i++) {
                if (result.succeeded()) {
                    answers.get(i).complete(result.result().getOrDefault(asked.get(i), CacheEntry.NONE));
                } else {
                    answers.get(i).fail(result.cause());
                }
            }
        });
    }
}
