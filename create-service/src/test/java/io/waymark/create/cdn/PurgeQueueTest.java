package io.waymark.create.cdn;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PurgeQueueTest {
    @Test
    void aHundredThousandPurgesWaitAndThoseThatComeTooLateAreNotSent() {
        MeterRegistry metrics = new SimpleMeterRegistry();
        Webhook target = new Webhook(URI.create("http://127.0.0.1:1/"), "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYX");
        PurgeQueue queue = new PurgeQueue(target, Duration.ZERO, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC), metrics);

        IntStream.range(0, 300_000).forEach(i -> queue.add("go.example", "https://go.example/" + i));
        queue.sendSome();

        assertThat(Stream.of("queue_full", "too_late", "failed", "purged")
                        .map(result -> metrics.get("waymark.cdn.purges")
                                .tag("result", result)
                                .counter()
                                .count()))
                .containsExactly(200_000.0, 100_000.0, 0.0, 0.0);
    }
}
