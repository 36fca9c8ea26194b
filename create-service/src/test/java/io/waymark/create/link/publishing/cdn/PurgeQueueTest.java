package io.waymark.create.link.publishing.cdn;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import okhttp3.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PurgeQueueTest {
    private static final PurgeReply ACCEPTED = new PurgeReply(200, "{\"success\": true}", null);

    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private final List<String> calls = new ArrayList<>();
    /** A zone that has none never answers. */
    private final Map<String, PurgeReply> replies = new HashMap<>();

    private Instant now = Instant.EPOCH;

    @Test
    void aHundredThousandPurgesWaitAndThoseThatComeTooLateAreNotSent() {
        PurgeQueue queue = queue(Duration.ZERO, "a");

        add(queue, "a", 300_000);
        queue.sendSome();

        assertThat(counts("queue_full", "too_late", "failed", "purged")).containsExactly(200_000, 100_000, 0, 0);
        assertThat(calls).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 400, 401, 403, 404, 410})
    void aPermanentRefusalIsNotRetried(int status) {
        PurgeQueue queue = queue(Duration.ofMinutes(1), "a");
        replies.put("a", new PurgeReply(status, "", null));

        add(queue, "a", 3);
        run(queue, 10);

        assertThat(calls).hasSize(1);
        assertThat(counts("failed")).containsExactly(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 408, 429, 500, 503})
    void anyOtherFailureIsRetriedEverMoreSlowlyUntilTheCopyHasLapsed(int status) {
        PurgeQueue queue = queue(Duration.ofMinutes(1), "a");
        replies.put("a", new PurgeReply(status, "<html>", null));

        add(queue, "a", 3);
        run(queue, 120);

        assertThat(calls).hasSize(9);
        assertThat(counts("failed", "purged")).containsExactly(3, 0);
    }

    @Test
    void retryAfterIsHonoured() {
        PurgeQueue queue = queue(Duration.ofMinutes(1), "a");
        replies.put("a", new PurgeReply(429, "", "30"));
        add(queue, "a", 1);

        run(queue, 30);
        assertThat(calls).hasSize(1);

        replies.put("a", ACCEPTED);
        run(queue, 1);
        assertThat(counts("purged")).containsExactly(1);
    }

    @Test
    void aZoneThatHangsOrFailsWithAFullQueueHoldsUpNoOther() {
        PurgeQueue queue = queue(Duration.ofMinutes(1), "hangs", "fails", "works");
        replies.put("fails", new PurgeReply(500, "", null));
        replies.put("works", ACCEPTED);

        add(queue, "hangs", 100_000);
        add(queue, "fails", 100_000);
        add(queue, "works", 250);
        run(queue, 2);

        assertThat(counts("purged")).containsExactly(250);
        assertThat(calls).hasSizeLessThanOrEqualTo(8);
    }

    private PurgeQueue queue(Duration patience, String... zones) {
        List<String> settings =
                Stream.of(zones).map(zone -> zone + ".example=" + zone).toList();
        return new PurgeQueue(
                new Cloudflare("https://cdn.example", "token", settings, "go.example"),
                this::reply,
                patience,
                () -> now,
                metrics);
    }

    private CompletableFuture<PurgeReply> reply(Request.Builder request) {
        String zone = request.build().url().encodedPath().replaceAll("/zones/|/purge_cache", "");
        calls.add(zone);
        PurgeReply reply = replies.get(zone);
        return reply == null ? new CompletableFuture<>() : CompletableFuture.completedFuture(reply);
    }

    private static void add(PurgeQueue queue, String zone, int urls) {
        IntStream.range(0, urls).forEach(i -> queue.add(zone + ".example", "https://" + zone + ".example/" + i));
    }

    private void run(PurgeQueue queue, int seconds) {
        for (int round = 0; round < seconds * 4; round++) {
            queue.sendSome();
            now = now.plusMillis(250);
        }
    }

    private Stream<Integer> counts(String... results) {
        return Stream.of(results).map(result -> (int) metrics.get("waymark.cdn.purges")
                .tag("result", result)
                .counter()
                .count());
    }
}
