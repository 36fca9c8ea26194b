package io.waymark.create.ownership;

import com.google.common.base.Throwables;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.scheduler.Scheduled;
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
import org.jboss.logging.Logger;

/** Runs the checks that are due, so that nobody has to press "verify", and keeps the counts that alerts watch. */
@Singleton
final class DomainWatch {
    private static final Logger LOG = Logger.getLogger(DomainWatch.class);
    private static final Duration LEASE = Duration.ofMinutes(1);
    private static final int MOST_A_ROUND = 50;

    private final DomainCheck check;
    private final ClaimStore claims;
    private final BindingStore bindings;
    private final OwnershipSettings settings;
    private final Clock clock;
    private final Map<Domain.Status, AtomicLong> counts = new EnumMap<>(Domain.Status.class);

    DomainWatch(
            DomainCheck check,
            ClaimStore claims,
            BindingStore bindings,
            OwnershipSettings settings,
            MeterRegistry metrics,
            Clock clock) {
        this.check = check;
        this.claims = claims;
        this.bindings = bindings;
        this.settings = settings;
        this.clock = clock;
        for (Domain.Status status : Domain.Status.values()) {
            AtomicLong count = new AtomicLong();
            counts.put(status, count);
            Gauge.builder("waymark_domains", count, AtomicLong::get)
                    .tag("status", status.spelling())
                    .register(metrics);
        }
    }

    @Scheduled(every = "3s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void round() {
        try {
            claims.removeOlderThan(clock.instant().minus(settings.claimLifetime()));
            checkDue(bindings::takeDue);
            checkDue(claims::takeDue);
            counts.forEach((status, count) ->
                    count.set(status == Domain.Status.PENDING ? claims.count() : bindings.count(status)));
        } catch (RuntimeException failure) {
            LOG.warnf("Domains could not be checked: %s", Throwables.getRootCause(failure));
        }
    }

    private void checkDue(BiFunction<Instant, Instant, Optional<Domain>> takeDue) {
        Instant start = clock.instant();
        Stream.generate(() -> takeDue.apply(start, clock.instant().plus(LEASE)))
                .limit(MOST_A_ROUND)
                .takeWhile(Optional::isPresent)
                .forEach(due -> check.run(due.orElseThrow()));
    }
}
