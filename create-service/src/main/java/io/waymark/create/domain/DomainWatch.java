package io.waymark.create.domain;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Runs the checks that are due, so that nobody has to press "verify", and keeps the counts that alerts watch. */
@Singleton
final class DomainWatch {
    private static final Duration PAUSE = Duration.ofSeconds(3);
    private static final Duration CLAIM_LIFETIME = Duration.ofDays(14);

    private static final int MOST_A_ROUND = 50;

    private final DomainCheck check;
    private final ClaimStore claims;
    private final BindingStore bindings;
    private final Clock clock;
    private final Map<Domain.Status, AtomicLong> counts = new EnumMap<>(Domain.Status.class);

    DomainWatch(DomainCheck check, ClaimStore claims, BindingStore bindings, MeterRegistry metrics, Clock clock) {
        this.check = check;
        this.claims = claims;
        this.bindings = bindings;
        this.clock = clock;
        for (Domain.Status status : Domain.Status.values()) {
            AtomicLong count = new AtomicLong();
            counts.put(status, count);
            Gauge.builder("waymark_domains", count, AtomicLong::get)
                    .tag("status", status.spelling())
                    .register(metrics);
        }
    }

    void start(@Observes StartupEvent start, Workers workers, JobQueue queue) {
        workers.every("domain-checks", PAUSE, () -> {
            queue.tryRun("domain-checks", this::checkDue);
            count();
        });
    }

    private void count() {
        counts.forEach((status, count) ->
                count.set(status == Domain.Status.PENDING ? claims.count() : bindings.count(status)));
    }

    private void checkDue() {
        claims.removeOlderThan(clock.instant().minus(CLAIM_LIFETIME));
        bindings.dueAt(clock.instant()).stream().limit(MOST_A_ROUND).forEach(check::run);
        claims.dueAt(clock.instant()).stream().limit(MOST_A_ROUND).forEach(check::run);
    }
}
