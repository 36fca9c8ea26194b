package io.waymark.create.domain;

import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.core.url.DomainName;
import io.waymark.create.account.KnownWorkspaces;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds a domain: at once on an operator's word, and otherwise as a claim for DNS to prove. Safe to repeat. */
@Singleton
final class ClaimDomain {
    private static final ProblemType TAKEN = new ProblemType(409, "domain-taken", "The domain is in use");
    private static final int LONGEST_NAME = 253 - Domain.CHALLENGE_LABEL.length();
    /** Each unproved claim costs DNS queries until it ends. */
    private static final int MOST_CLAIMS = 100;

    private final ClaimStore claims;
    private final BindingStore bindings;
    private final DomainCheck check;
    private final ShortDomains shortDomains;
    private final OwnershipSettings settings;
    private final KnownWorkspaces known;
    private final Site site;
    private final Plan plan;
    private final Clock clock;
    private final SecureRandom random = new SecureRandom();

    ClaimDomain(
            ClaimStore claims,
            BindingStore bindings,
            DomainCheck check,
            ShortDomains shortDomains,
            OwnershipSettings settings,
            KnownWorkspaces known,
            Site site,
            Plan plan,
            Clock clock) {
        this.claims = claims;
        this.bindings = bindings;
        this.check = check;
        this.shortDomains = shortDomains;
        this.settings = settings;
        this.known = known;
        this.site = site;
        this.plan = plan;
        this.clock = clock;
    }

    Domain add(Caller caller, @Nullable String written, boolean shared, @Nullable String forWorkspace) {
        if (!plan.policy().customDomains()) {
            throw ProblemType.FORBIDDEN
                    .with("This installation's policy has custom domains turned off.")
                    .exception();
        }
        if (shared || forWorkspace != null) {
            caller.require(Permission.OPERATE);
        }
        String name = claimable(written);
        if (caller.may(Permission.OPERATE)) {
            return vouch(
                    caller.subject(),
                    forWorkspace == null ? caller.workspace() : known.require(Input.field("workspace", forWorkspace)),
                    name,
                    shared);
        }
        Optional<Domain> held = bindings.find(name);
        if (held.filter(Domain::isShared).isPresent()) {
            throw TAKEN.at("name", "'" + name + "' is shared: every workspace can use it already.")
                    .exception();
        }
        return held.filter(domain -> caller.workspace().equals(domain.workspace()))
                .map(domain -> keep(caller.subject(), domain))
                .orElseGet(() -> claim(caller.subject(), caller.workspace(), name));
    }

    private Domain vouch(String actor, String workspace, String name, boolean shared) {
        Domain bound = bindings.vouch(actor, name, workspace, shared)
                .orElseThrow(() -> TAKEN.at(
                                "name", "'" + name + "' is bound to another workspace. Move or release it first.")
                        .exception());
        claims.remove(actor, workspace, name);
        shortDomains.refresh();
        return bound;
    }

    /** Adding a domain that is being given up calls that off. */
    private Domain keep(String actor, Domain domain) {
        return domain.status() == Domain.Status.RELEASING ? check.keep(actor, domain) : domain;
    }

    private Domain claim(String actor, String workspace, String name) {
        if (claims.of(workspace).stream()
                        .filter(claim -> !claim.name().equals(name))
                        .count()
                >= MOST_CLAIMS) {
            throw ProblemType.CONFLICT
                    .with("This workspace has " + MOST_CLAIMS + " unproved claims. Verify or delete one first.")
                    .exception();
        }
        byte[] secret = new byte[20];
        random.nextBytes(secret);
        return claims.add(
                actor,
                workspace,
                name,
                HexFormat.of().formatHex(secret),
                clock.instant().plus(settings.checkInterval()));
    }

    private String claimable(@Nullable String written) {
        if (written == null) {
            throw new InvalidInputException("name", "Give the domain's name, such as go.example.com.");
        }
        String name = normalized(written);
        if (name.equals(site.defaultDomain())) {
            throw TAKEN.at("name", "'" + name + "' is the default domain: every workspace can use it already.")
                    .exception();
        }
        if (site.clashesWithConsole(name)) {
            throw new InvalidInputException(
                    "name",
                    "'" + name + "' is on the console's registrable domain, so a block of"
                            + " one would take down the other. Use a name under another domain.");
        }
        if (DomainName.isAddress(name) || !name.contains(".") || DomainName.isRegistrySuffix(name)) {
            throw new InvalidInputException(
                    "name", "'" + name + "' is not a name that anyone can own. Give one such as go.example.com.");
        }
        if (name.contains("_") || name.length() > LONGEST_NAME) {
            throw new InvalidInputException(
                    "name", "A domain can have up to " + LONGEST_NAME + " characters and no underscore.");
        }
        return name;
    }

    private static String normalized(String written) {
        try {
            return DomainName.normalize(written);
        } catch (InvalidInputException invalid) {
            throw new InvalidInputException("name", invalid.detail());
        }
    }
}
