package io.waymark.create.account;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import io.waymark.create.account.AccountSecret.Kind;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Makes {@code admin} at the first start, and at each start adds or removes the trial users. */
@Singleton
final class FirstAccounts {
    private static final Logger LOG = Logger.getLogger(FirstAccounts.class);

    private final AccountStore store;
    private final PasswordLinks links;
    private final TrialUsers trialUsers;
    private final Clock clock;

    FirstAccounts(AccountStore store, PasswordLinks links, TrialUsers trialUsers, Clock clock) {
        this.store = store;
        this.links = links;
        this.trialUsers = trialUsers;
        this.clock = clock;
    }

    void start(@Observes StartupEvent start) {
        if (!store.areBuiltIn()) {
            return;
        }
        boolean first = store.write(() -> addIfMissing(TrialUsers.ADMIN_NAME, TrialUsers.ADMIN, false))
                .await()
                .indefinitely();
        if (first) {
            adminLink()
                    .await()
                    .indefinitely()
                    .ifPresent(link -> LOG.infof(
                            "Choose a password for admin at %s (it works once, until %s)",
                            link.url(), link.expiresAt()));
        }
        if (trialUsers.exist()) {
            TrialUsers.ALL.forEach((name, user) ->
                    store.write(() -> addIfMissing(name, user, true)).await().indefinitely());
        } else {
            store.write(() ->
                            AccountSecret.delete("kind", Kind.TRIAL_SESSION).chain(() -> Account.delete("trial", true)))
                    .await()
                    .indefinitely();
        }
    }

    /** One more link, while {@code admin} has no password. Earlier ones stay good. */
    Uni<Optional<PasswordLink>> adminLink() {
        return store.write(() -> Account.withId(TrialUsers.ADMIN.subject())
                .chain(found -> found.filter(admin -> admin.active && admin.passwordHash == null)
                        .map(admin -> links.issue(admin).map(Optional::of))
                        .orElseGet(() -> Uni.createFrom().item(Optional.empty()))));
    }

    /** A real account that has a trial user's name keeps it. The local identity provider may have made the account already. */
    private Uni<Boolean> addIfMissing(String name, TrialUsers.User user, boolean trial) {
        return Account.named(name)
                .chain(taken -> taken.isPresent()
                        ? Uni.createFrom().item(false)
                        : Account.withId(user.subject()).chain(known -> {
                            Account account = known.orElseGet(() -> Account.of(user.subject(), clock.instant()));
                            if (!account.active) {
                                return Uni.createFrom().item(false);
                            }
                            account.builtIn(name, user.roles(), user.groups());
                            account.verified = user.verified();
                            account.trial = trial;
                            return account.persist().replaceWith(true);
                        }));
    }
}
