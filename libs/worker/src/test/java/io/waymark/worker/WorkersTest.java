package io.waymark.worker;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorkersTest {
    private static final Duration NEVER = Duration.ofDays(1);

    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final Workers workers = new Workers(meters);
    private final BlockingQueue<Thread> rounds = new LinkedBlockingQueue<>();

    @AfterEach
    void stop() {
        workers.stop(new ShutdownEvent());
    }

    @Test
    void aRestEndsWhenTheTaskIsWokenOrTheServiceStops() throws InterruptedException {
        workers.every("tidy", NEVER, () -> rounds.add(Thread.currentThread()));
        rounds.take();

        workers.wake("tidy");
        Thread thread = rounds.take();
        stop();

        thread.join();
        assertThat(rounds).isEmpty();
    }

    @Test
    void aTaskThatThrowsIsCountedAndTriedAgain() throws InterruptedException {
        workers.every("tidy", NEVER, () -> {
            rounds.add(Thread.currentThread());
            throw new IllegalStateException("No database");
        });

        assertThat(rounds.take()).isSameAs(rounds.take());
        assertThat(meters.counter("waymark.task.failures", "task", "tidy").count())
                .isPositive();
        assertThat(workers.liveness().call().getStatus()).isEqualTo(HealthCheckResponse.Status.UP);
    }

    @Test
    void aTaskThatDiesFailsLiveness() throws InterruptedException {
        workers.every("tidy", NEVER, () -> {
            rounds.add(Thread.currentThread());
            throw new NoClassDefFoundError("Expected by the test");
        });

        rounds.take().join();

        assertThat(workers.liveness().call().getStatus()).isEqualTo(HealthCheckResponse.Status.DOWN);
    }
}
