package io.waymark.create.cdn;

import com.google.common.base.Throwables;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.json.DecodeException;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/**
 * The purges owed to one target. They are held in memory only, and a full queue drops the newest: by the end of its
 * patience the CDN's copy has lapsed anyway.
 */
final class PurgeQueue {
    private static final Logger LOG = Logger.getLogger(PurgeQueue.class);
    private static final int CAPACITY = 100_000;
    private static final Duration CALL_DEADLINE = Duration.ofSeconds(5);

    private record Purge(String zone, String url, Instant uselessAt) {}

    private final BlockingQueue<Purge> waiting = new LinkedBlockingQueue<>(CAPACITY);
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CALL_DEADLINE)
            .build();
    private final PurgeTarget target;
    private final Duration patience;
    private final Clock clock;
    private final Counter purged;
    private final Counter overflowed;
    private final Counter late;
    private final Counter failed;

    PurgeQueue(PurgeTarget target, Duration patience, Clock clock, MeterRegistry metrics) {
        this.target = target;
        this.patience = patience;
        this.clock = clock;
        Function<String, Counter> result =
                name -> metrics.counter("waymark.cdn.purges", "target", target.name(), "result", name);
        purged = result.apply("purged");
        overflowed = result.apply("queue_full");
        late = result.apply("too_late");
        failed = result.apply("failed");
    }

    void add(String domain, String url) {
        String zone = target.zoneOf(domain);
        if (zone != null && !waiting.offer(new Purge(zone, url, clock.instant().plus(patience)))) {
            overflowed.increment();
        }
    }

    /** Blocks until one call's worth has been accepted or given up. */
    void sendSome() {
        Instant now = clock.instant();
        while (!waiting.isEmpty() && !waiting.element().uselessAt().isAfter(now)) {
            waiting.remove();
            late.increment();
        }
        List<Purge> taken = new ArrayList<>();
        waiting.drainTo(taken, target.urlsPerCall());
        taken.stream().collect(Collectors.groupingBy(Purge::zone)).forEach(this::send);
    }

    private void send(String zone, List<Purge> purges) {
        String id = "msg_" + UUID.randomUUID();
        List<String> urls = purges.stream().map(Purge::url).distinct().toList();
        Instant uselessAt = purges.get(purges.size() - 1).uselessAt();
        RetryPolicy<Object> retries = RetryPolicy.builder()
                .withMaxRetries(-1)
                .withBackoff(Duration.ofMillis(250), Duration.ofSeconds(15))
                .abortIf((result, failure) -> !clock.instant().isBefore(uselessAt))
                .build();
        try {
            Failsafe.with(retries).run(() -> attempt(id, zone, urls));
            purged.increment(purges.size());
        } catch (FailsafeException | DecodeException givenUp) {
            failed.increment(purges.size());
            LOG.warnf(
                    "A purge at %s was given up: %s",
                    target.name(), Throwables.getRootCause(givenUp).getClass().getSimpleName());
        }
    }

    private void attempt(String id, String zone, List<String> urls) throws IOException, InterruptedException {
        HttpRequest request = target.request(id, zone, urls, clock.instant())
                .header("Content-Type", "application/json")
                .timeout(CALL_DEADLINE)
                .build();
        HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
        if (!target.accepted(response)) {
            LOG.warnf("A purge at %s was refused with status %d", target.name(), response.statusCode());
            throw new IOException("refused");
        }
    }
}
