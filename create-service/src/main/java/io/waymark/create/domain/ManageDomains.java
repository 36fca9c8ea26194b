package io.waymark.create.domain;

import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.url.DomainName;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a workspace does with its domains, and an operator with anyone's. */
@Singleton
final class ManageDomains {
    /** Keeps a "verify" button from becoming a way to flood someone's name servers. */
    private static final Duration BETWEEN_LOOKUPS = Duration.ofSeconds(2);

    private final ClaimStore claims;
    private final BindingStore bindings;
    private final DomainCheck check;
    private final ShortDomains shortDomains;
    private final Site site;
    private final Clock clock;

    ManageDomains(
            ClaimStore claims,
            BindingStore bindings,
            DomainCheck check,
            ShortDomains shortDomains,
            Site site,
            Clock clock) {
        this.site = site;
        this.claims = claims;
        this.bindings = bindings;
        this.check = check;
        this.shortDomains = shortDomains;
        this.clock = clock;
    }

    List<Domain> list(Caller caller, boolean everyones) {
        if (everyones) {
            caller.require(Permission.OPERATE);
        }
        List<Domain> bound = everyones ? bindings.all() : bindings.visibleTo(caller.workspace());
        return Stream.concat(
                        bound.stream().filter(domain -> !domain.name().equals(site.defaultDomain())),
                        claims.of(caller.workspace()).stream())
                .sorted(Comparator.comparing(Domain::name))
                .toList();
    }

    Optional<Domain> defaultDomain() {
        return bindings.find(site.defaultDomain());
    }

    Domain get(Caller caller, String written) {
        String name = DomainName.normalize(written);
        return bindings.find(name)
                .filter(domain -> !name.equals(site.defaultDomain()))
                .filter(domain -> domain.admits(caller.workspace()) || caller.may(Permission.OPERATE))
                .or(() -> claims.find(caller.workspace(), name))
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("This workspace has no domain '" + name + "'.")
                        .exception());
    }

    Domain changeable(Caller caller, String name) {
        Domain domain = get(caller, name);
        if (!caller.workspace().equals(domain.workspace())) {
            caller.require(Permission.OPERATE);
        }
        return domain;
    }

    /** Empty if the check released the domain. */
    Optional<Domain> verify(Caller caller, String name) {
        Domain domain = changeable(caller, name);
        Instant checkedAt = domain.checkedAt();
        if (checkedAt != null && clock.instant().isBefore(checkedAt.plus(BETWEEN_LOOKUPS))) {
            return Optional.of(domain);
        }
        Optional<Domain> checked = check.run(domain);
        return domain.status() == Domain.Status.RELEASING ? checked : checked.or(() -> Optional.of(get(caller, name)));
    }

    /** Empty if the domain is gone; else it waits for DNS. */
    Optional<Domain> giveUp(Caller caller, String name) {
        Domain domain = changeable(caller, name);
        if (domain.status() == Domain.Status.PENDING) {
            claims.remove(caller.subject(), caller.workspace(), domain.name());
            return Optional.empty();
        }
        if (domain.status() == Domain.Status.RELEASING) {
            return Optional.of(domain);
        }
        Instant now = clock.instant();
        return check.run(bindings.setStatus(
                        caller.subject(), domain, Domain.Status.RELEASING, null, now, now.plus(BETWEEN_LOOKUPS))
                .orElseThrow(ManageDomains::changedMeanwhile));
    }

    /** Calls off {@link #giveUp}.  */
    Domain keep(Caller caller, String name) {
        Domain domain = changeable(caller, name);
        ProblemType.CONFLICT.throwIf(domain.status() != Domain.Status.RELEASING, "The domain is not being given up.");
        return check.keep(caller.subject(), domain);
    }

    void confirmRelease(Caller operator, String name) {
        Domain domain = get(operator, name);
        if (domain.status() != Domain.Status.RELEASING) {
            throw ProblemType.CONFLICT
                    .with("'" + domain.name() + "' is not being given up. Delete it first.")
                    .exception();
        }
        bindings.release(operator.subject(), domain);
        shortDomains.refresh();
    }

    static ProblemException changedMeanwhile() {
        return ProblemType.CONFLICT
                .with("The domain changed while this call ran. Read it and try again.")
                .exception();
    }
}
