package io.waymark.create.domain;

import com.google.common.collect.Comparators;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.core.policy.Policy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Asks DNS about one domain, and moves it on by the answer. A failure of DNS never changes a status. */
@Singleton
final class DomainCheck {
    private static final Logger LOG = Logger.getLogger(DomainCheck.class);
    private static final String HELD =
            "The TXT record is right, but another workspace holds the domain. It becomes yours"
                    + " when they give it up or their record is gone.";

    private final Dns dns;
    private final DnsRouting dnsRouting;
    private final ClaimStore claims;
    private final BindingStore bindings;
    private final ShortDomains shortDomains;
    private final OwnershipSettings settings;
    private final MeterRegistry metrics;
    private final Clock clock;

    DomainCheck(
            Dns dns,
            DnsRouting dnsRouting,
            ClaimStore claims,
            BindingStore bindings,
            ShortDomains shortDomains,
            OwnershipSettings settings,
            MeterRegistry metrics,
            Clock clock) {
        this.dns = dns;
        this.dnsRouting = dnsRouting;
        this.claims = claims;
        this.bindings = bindings;
        this.shortDomains = shortDomains;
        this.settings = settings;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** The domain afterwards; empty if it was released, or changed by someone else meanwhile. */
    Optional<Domain> run(Domain domain) {
        return switch (domain.status()) {
            case PENDING -> verify(domain);
            case VERIFIED, LAPSED ->
                domain.token() == null ? Optional.of(domain) : judge(BindingStore.DNS, domain, domain.status());
            case RELEASING -> tryRelease(domain);
        };
    }

    /** Calls off a release. The domain may have lapsed before or during it, so only its proof makes it verified again. */
    Domain keep(String actor, Domain releasing) {
        Instant now = clock.instant();
        Optional<Domain> kept = releasing.token() == null
                ? bindings.setStatus(actor, releasing, Domain.Status.VERIFIED, null, now, null)
                : judge(actor, releasing, Domain.Status.LAPSED);
        return kept.orElseThrow(ManageDomains::changedMeanwhile);
    }

    private Optional<Domain> verify(Domain claim) {
        Proof proof = proof(claim);
        Instant now = clock.instant();
        // The older a claim, the less likely that its record appears in the next minute.
        Duration wait = Comparators.max(
                settings.checkInterval(),
                Duration.between(claim.createdAt(), now).dividedBy(20));
        if (proof.result() != Proof.Result.FOUND) {
            return claims.note(claim, proof.finding(), now, now.plus(wait));
        }
        // A new owner shouldn't have to wait for the old one's next recheck.
        bindings.find(claim.name())
                .filter(held -> held.status() == Domain.Status.VERIFIED)
                .ifPresent(this::run);
        Optional<Domain> bound = bindings.bind(claim, now, now.plus(settings.recheckInterval()));
        shortDomains.refresh();
        return bound.or(() -> claims.note(claim, HELD, now, now.plus(wait)));
    }

    private Optional<Domain> judge(String actor, Domain domain, Domain.Status ifDnsFails) {
        Proof proof = proof(domain);
        Instant now = clock.instant();
        if (proof.result() == Proof.Result.FOUND) {
            return bindings.setStatus(
                    actor, domain, Domain.Status.VERIFIED, null, now, now.plus(settings.recheckInterval()));
        }
        Domain.Status status = proof.result() == Proof.Result.MISSING ? Domain.Status.LAPSED : ifDnsFails;
        if (status != ifDnsFails) {
            LOG.warnf("The domain %s has lost its TXT record. Its links still redirect.", domain.name());
        }
        return bindings.setStatus(actor, domain, status, proof.finding(), now, now.plus(settings.checkInterval()));
    }

    private Optional<Domain> tryRelease(Domain domain) {
        Instant now = clock.instant();
        ReleaseStep step;
        try {
            DnsRouting.Place place = dnsRouting.of(domain.name());
            count(place);
            step = ReleaseStep.after(domain, place, now, settings.releaseDelay());
        } catch (IOException failure) {
            count(Proof.Result.UNKNOWN);
            step = ReleaseStep.afterFailure(domain, failure);
        }
        if (step instanceof ReleaseStep.Wait wait) {
            return bindings.noteRelease(domain, wait, now, now.plus(settings.checkInterval()));
        }
        bindings.release(BindingStore.DNS, domain);
        shortDomains.refresh();
        return Optional.empty();
    }

    private Proof proof(Domain domain) {
        Proof proof;
        try {
            proof = Proof.of(domain, dns.texts(domain.challengeName()));
        } catch (IOException failure) {
            proof = Proof.unknown(domain, failure);
        }
        count(proof.result());
        return proof;
    }

    private void count(Enum<?> result) {
        metrics.counter("waymark_domain_checks", "result", Policy.spelling(result))
                .increment();
    }
}
