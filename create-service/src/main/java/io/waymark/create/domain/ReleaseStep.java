package io.waymark.create.domain;

import static java.util.Objects.requireNonNullElse;

import io.waymark.create.domain.DnsRouting.Place;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** What becomes of a domain that is being given up, after one look at DNS. While visitors can arrive, it stays. */
sealed interface ReleaseStep {
    record Release() implements ReleaseStep {}

    record Wait(boolean seenHere, @Nullable Instant awaySince, String finding) implements ReleaseStep {}

    static ReleaseStep after(Domain domain, Place place, Instant now, Duration delay) {
        if (place == Place.HERE) {
            return new Wait(
                    true,
                    null,
                    domain.name() + " still points here. Repoint it or remove its records, and it is released.");
        }
        // A CDN's addresses look the same whether or not it still forwards to us.
        if (place == Place.ELSEWHERE && !domain.seenHere()) {
            return new Wait(
                    false,
                    null,
                    domain.name()
                            + " points at another server, which may be a CDN that still forwards here. An operator must confirm the release.");
        }
        Instant awaySince = requireNonNullElse(domain.awaySince(), now);
        Instant due = awaySince.plus(delay);
        return now.isBefore(due)
                ? new Wait(
                        domain.seenHere(),
                        awaySince,
                        domain.name() + " no longer points here. It is released at "
                                + due.truncatedTo(ChronoUnit.SECONDS) + ", when other resolvers have caught up.")
                : new Release();
    }

    static Wait afterFailure(Domain domain, IOException failure) {
        return new Wait(
                domain.seenHere(),
                domain.awaySince(),
                "DNS failed: " + failure.getMessage() + ". The domain stays bound until DNS shows that it has left.");
    }
}
