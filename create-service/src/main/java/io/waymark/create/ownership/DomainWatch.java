package io.waymark.create.ownership;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Runs the checks that are due, so that nobody has to press "verify", and keeps the counts that alerts watch. */
@Singleton
final class DomainWatch {
    private static final Duration PAUSE = Duration.ofSeconds(3);
    private static final Duration CLAIM_LIFETIME = Duration.ofDays(14);
    private static final Duration LEASE = Duration.ofMinutes(1);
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

    void start(@Observes StartupEvent start, Workers workers) {
        workers.every("domain-checks", PAUSE, this::round);
    }

    private void round() {
        claims.removeOlderThan(clock.instant().minus(CLAIM_LIFETIME));
        checkDue(bindings::takeDue);
        checkDue(claims::takeDue);
        counts.forEach((status, count) ->
                count.set(status == Domain.Status.PENDING ? claims.count() : bindings.count(status)));
    }

    private void checkDue(BiFunction<Instant, Instant, Optional<Domain>> takeDue) {
        Instant start = clock.instant();
        Stream.generate(() -> takeDue.apply(start, clock.instant().plus(LEASE)))
                .limit(MOST_A_ROUND)
                .takeWhile(Optional::isPresent)
                .forEach(due -> check.run(due.orElseThrow()));
    }
}
