package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Durations;
import io.waymark.core.net.IpAddresses;
import io.waymark.create.workspace.limit.Quota;
import io.waymark.create.workspace.limit.RateLimiter;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.function.Supplier;

/** Limits failed sign-ins. An attempt is charged before it runs, so that many at once can't pass the limit together. */
@Singleton
final class Attempts {
    private static final Duration WINDOW = Duration.ofMinutes(15);
    private static final Quota OF_ACCOUNT = new Quota("sign-in-account", 10, WINDOW);
    private static final Quota OF_SOURCE = new Quota("sign-in-source", 30, WINDOW);

    private final RateLimiter limiter;

    Attempts(RateLimiter limiter) {
        this.limiter = limiter;
    }

    <T> Uni<T> from(InetAddress address, Supplier<Uni<T>> attempt) {
        return limited(OF_SOURCE, IpAddresses.format(IpAddresses.source(address)), "from this address", attempt);
    }

    <T> Uni<T> on(String account, Supplier<Uni<T>> attempt) {
        return limited(OF_ACCOUNT, account, "with this name", attempt);
    }

    private <T> Uni<T> limited(Quota quota, String who, String whose, Supplier<Uni<T>> attempt) {
        Supplier<Uni<?>> refund = () -> limiter.giveBack(quota, who, 1);
        return limiter.take(quota, who, 1)
                .onFailure(ProblemException.class)
                .transform(refused -> new ProblemException(
                        ProblemType.RATE_LIMITED.with("Too many failed sign-ins %s: the limit is %s in %s."
                                .formatted(whose, quota.limit(), Durations.format(WINDOW))),
                        ((ProblemException) refused).headers()))
                .chain(() ->
                        attempt.get().call(refund).onFailure(Attempts::isOurs).call(refund));
    }

    /** An outage must not lock out those who keep trying through it. */
    private static boolean isOurs(Throwable failure) {
        return !(failure instanceof ProblemException refused)
                || refused.problem().status() >= 500;
    }
}
