package io.waymark.create.account;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.waymark.api.provider.ProviderSettings;
import io.waymark.contract.access.Identity;
import io.waymark.contract.access.Role;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Finds or makes the account of someone whom the identity provider vouches for. */
@Singleton
final class ProviderAccounts {
    private static final Pattern UNIQUE_EVERYWHERE =
            Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final AccountStore store;
    private final String issuer;
    private final Clock clock;

    ProviderAccounts(AccountStore store, ProviderSettings settings, Clock clock) {
        this.store = store;
        this.issuer = settings.issuer().orElse("");
        this.clock = clock;
    }

    /** For an access token, which comes with every request and so writes only now and then. */
    Uni<Account> of(Identity identity) {
        return store.read(() -> AccountIdentity.holderOf(keyOf(identity)))
                .chain(known -> known.filter(account -> !account.active || account.wasSeenLately(clock.instant()))
                        .map(account -> Uni.createFrom().item(account))
                        .orElseGet(() -> store.write(
                                () -> findOrMake(identity).invoke(account -> note(account, identity, false)))));
    }

    /** For a sign-in, which says all that the provider knows. Runs in the caller's transaction. */
    Uni<Account> signedIn(Identity identity, Set<Role> roles) {
        return findOrMake(identity).invoke(account -> {
            note(account, identity, true);
            if (account.active) {
                account.grant(roles, identity.groups());
            }
        });
    }

    /** An erased account is inactive, and must not get its name back. */
    private void note(Account account, Identity identity, boolean complete) {
        if (!account.active) {
            return;
        }
        account.lastSeenAt = clock.instant();
        if (account.username == null && (complete || account.name == null)) {
            account.name = requireNonNullElse(identity.name(), identity.subject());
        }
        if (complete || account.email == null) {
            account.email = identity.email();
            account.verified = identity.emailVerified();
        }
    }

    private Uni<Account> findOrMake(Identity identity) {
        AccountIdentity.Key key = keyOf(identity);
        return AccountIdentity.holderOf(key)
                .chain(known -> known.isPresent()
                        ? Uni.createFrom().item(known.get())
                        : firstAccountOf(identity.subject()).call(account -> AccountIdentity.add(key, account)));
    }

    /**
     * Release 1.0 named a workspace by the subject alone, so the subject is the id where that is free. Another provider's
     * "1" is someone else, but a UUID is the same person, as when a provider moves to a new address.
     */
    private Uni<Account> firstAccountOf(String subject) {
        return Account.withId(subject).chain(same -> {
            if (same.isEmpty()) {
                return Account.of(subject, clock.instant()).<Account>persistAndFlush();
            }
            return AccountIdentity.count("accountId", subject)
                    .chain(identities -> identities == 0
                                    || UNIQUE_EVERYWHERE.matcher(subject).matches()
                            ? Uni.createFrom().item(same.get())
                            : Account.of(UUID.randomUUID().toString(), clock.instant())
                                    .<Account>persistAndFlush());
        });
    }

    private AccountIdentity.Key keyOf(Identity identity) {
        return AccountIdentity.Key.of(issuer, identity.subject());
    }
}
