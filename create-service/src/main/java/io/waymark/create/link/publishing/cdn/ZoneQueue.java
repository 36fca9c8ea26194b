package io.waymark.create.link.publishing.cdn;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.RateLimiter;
import io.waymark.core.net.RetryDelays;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import okhttp3.Request;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * One zone's purges, sent one batch at a time. A batch is retried until it is accepted, refused for good, or useless
 * because the CDN's copies have lapsed. A full queue drops the newest. Only {@link #add} is for any thread.
 */
final class ZoneQueue {
    private static final Logger LOG = Logger.getLogger(ZoneQueue.class);
    private static final Duration FIRST_DELAY = Duration.ofMillis(250);
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(15);
    private static final double WARNINGS_A_SECOND = 1.0 / 60;

    private record Purge(String url, Instant uselessAt) {}

    private final PurgeTarget target;
    private final String zone;
    private final Function<Request.Builder, CompletableFuture<PurgeReply>> client;
    private final PurgeMetrics metrics;
    private final BlockingQueue<Purge> waiting;
    private final RateLimiter retryWarnings = RateLimiter.create(WARNINGS_A_SECOND);
    private final RateLimiter refusalWarnings = RateLimiter.create(WARNINGS_A_SECOND);

    private final List<Purge> batch = new ArrayList<>();
    private String batchId = "";
    private @Nullable CompletableFuture<PurgeReply> call;
    private int failures;
    private Instant retryAt = Instant.MIN;

    ZoneQueue(
            PurgeTarget target,
            String zone,
            int capacity,
            Function<Request.Builder, CompletableFuture<PurgeReply>> client,
            PurgeMetrics metrics) {
        this.target = target;
        this.zone = zone;
        this.client = client;
        this.metrics = metrics;
        this.waiting = new LinkedBlockingQueue<>(capacity);
    }

    void add(String url, Instant uselessAt) {
        if (!waiting.offer(new Purge(url, uselessAt))) {
            metrics.overflowed.increment();
        }
    }

    /** Acts on the last call if it has ended, and drops what is too late to matter. */
    void settle(Instant now) {
        if (call != null && call.isDone()) {
            try {
                judge(call.join(), now);
            } catch (CompletionException failure) {
                // The class alone: a message may quote the webhook's URL.
                retryLater(Throwables.getRootCause(failure).getClass().getSimpleName(), Duration.ZERO, now);
            } finally {
                call = null;
            }
        }
        if (call == null
                && !batch.isEmpty()
                && !batch.get(batch.size() - 1).uselessAt().isAfter(now)) {
            metrics.failed.increment(batch.size());
            batch.clear();
        }
        while (!waiting.isEmpty() && !waiting.element().uselessAt().isAfter(now)) {
            waiting.remove();
            metrics.late.increment();
        }
    }

    /** Whether a call was due, and so was started. */
    boolean startCall(Instant now) {
        if (call != null || now.isBefore(retryAt)) {
            return false;
        }
        if (batch.isEmpty()) {
            if (waiting.drainTo(batch, target.urlsPerCall()) == 0) {
                return false;
            }
            batchId = "msg_" + UUID.randomUUID();
        }
        List<String> urls = batch.stream().map(Purge::url).distinct().toList();
        try {
            call = client.apply(target.request(batchId, zone, urls, now));
        } catch (IllegalArgumentException badSetting) {
            giveUp("its URL, zone or token can't be put in a request");
        }
        return true;
    }

    private void judge(PurgeReply reply, Instant now) {
        if (target.accepted(reply)) {
            metrics.purged.increment(batch.size());
            batch.clear();
            failures = 0;
        } else if (reply.isPermanentRefusal()) {
            metrics.refused(reply.status());
            giveUp("status " + reply.status());
        } else {
            Duration asked = requireNonNullElse(RetryDelays.retryAfter(reply.retryAfter(), now), Duration.ZERO);
            retryLater("status " + reply.status(), asked, now);
        }
    }

    private void giveUp(String cause) {
        metrics.failed.increment(batch.size());
        batch.clear();
        if (refusalWarnings.tryAcquire()) {
            LOG.warnf("A purge at %s was refused and is not retried: %s. Check the CDN settings.", name(), cause);
        }
    }

    private void retryLater(String cause, Duration asked, Instant now) {
        failures++;
        retryAt = now.plus(Comparators.max(asked, RetryDelays.backoff(FIRST_DELAY, LONGEST_DELAY, failures)));
        if (retryWarnings.tryAcquire()) {
            LOG.warnf("A purge at %s failed, and is retried until the CDN's copy lapses: %s", name(), cause);
        }
    }

    private String name() {
        return zone.isEmpty() ? target.name() : target.name() + " zone " + zone;
    }
}
