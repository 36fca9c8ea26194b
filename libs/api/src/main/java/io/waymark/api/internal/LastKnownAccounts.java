package io.waymark.api.internal;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.Identity;
import io.waymark.contract.internal.IdentityLookupApi;
import io.waymark.contract.internal.IdentityLookupApi.KnownAccount;
import java.time.Duration;

/**
 * Stats and the blocklist must not need the create service. While it gives no answer about an identity, its last one
 * stands, or else the provider's token alone.
 */
final class LastKnownAccounts {
    private static final Duration WAIT = Duration.ofSeconds(2);
    private static final int MOST_KEPT = 10_000;

    private final IdentityLookupApi create;
    private final Cache<String, KnownAccount> answers =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();

    LastKnownAccounts(IdentityLookupApi create) {
        this.create = create;
    }

    Uni<KnownAccount> identify(Identity identity) {
        return create.identify(identity)
                .invoke(answer -> answers.put(identity.subject(), answer))
                .ifNoItem()
                .after(WAIT)
                .fail()
                .onFailure()
                .recoverWithItem(() -> requireNonNullElse(
                        answers.getIfPresent(identity.subject()),
                        new KnownAccount(identity.subject(), true, null, false)));
    }
}
