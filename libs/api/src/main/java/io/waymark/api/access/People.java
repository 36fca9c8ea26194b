package io.waymark.api.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.Identity;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.internal.IdentityLookupApi;
import io.waymark.contract.internal.IdentityLookupApi.KnownAccount;
import io.waymark.contract.internal.PeopleLookupApi;
import io.waymark.contract.internal.PeopleLookupApi.MembershipQuestion;
import io.waymark.core.policy.Plan;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Optional;

/** Keeps the create service's answers about people for less than the revocation deadline. */
@ApplicationScoped
class People {
    private static final int MOST_KEPT = 10_000;

    private final IdentityLookupApi identities;
    private final PeopleLookupApi lookup;
    private final Cache<Identity, KnownAccount> accounts;
    private final Cache<MembershipQuestion, MemberRole> roles;

    People(IdentityLookupApi identities, PeopleLookupApi lookup, Plan plan) {
        this.identities = identities;
        this.lookup = lookup;
        Duration kept = plan.accessCacheLife();
        this.accounts = Caffeine.newBuilder()
                .maximumSize(MOST_KEPT)
                .expireAfterWrite(kept)
                .build();
        this.roles = Caffeine.newBuilder()
                .maximumSize(MOST_KEPT)
                .expireAfterWrite(kept)
                .build();
    }

    Uni<KnownAccount> accountOf(Identity identity) {
        KnownAccount kept = accounts.getIfPresent(identity);
        return kept != null
                ? Uni.createFrom().item(kept)
                : identities.identify(identity).invoke(answer -> accounts.put(identity, answer));
    }

    /** Only a yes is kept, so that a new member need not wait. */
    Uni<Optional<MemberRole>> roleOf(String account, String workspace) {
        MembershipQuestion question = new MembershipQuestion(account, workspace);
        MemberRole kept = roles.getIfPresent(question);
        return kept != null
                ? Uni.createFrom().item(Optional.of(kept))
                : lookup.membership(question)
                        .map(answer -> Optional.ofNullable(answer.role()))
                        .invoke(role -> role.ifPresent(found -> roles.put(question, found)));
    }
}
