package io.waymark.create.account;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.quarkus.panache.common.Sort;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.access.Person;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.create.workspace.key.ApiKey;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** What operators do to accounts. None is ever removed, so a name never passes to someone else. */
@Singleton
final class ManageAccounts {
    private static final Logger LOG = Logger.getLogger(ManageAccounts.class);
    private static final int MOST_ACCOUNTS = 1_000;

    private final AccountStore store;
    private final PasswordLinks links;
    private final Clock clock;

    ManageAccounts(AccountStore store, PasswordLinks links, Clock clock) {
        this.store = store;
        this.links = links;
        this.clock = clock;
    }

    Uni<List<AccountView>> list() {
        return store.read(() -> Account.<Account>listAll(Sort.by("username")))
                .map(all -> all.stream().map(Account::view).toList());
    }

    Uni<PasswordLink> add(Caller caller, NewAccount request) {
        return by(caller, () -> insert(draft(request)).chain(links::issue))
                .invoke(link -> LOG.infof("%s added the account %s", caller.subject(), link.username()));
    }

    Uni<AccountView> change(Caller caller, String username, AccountChange change) {
        return by(
                        caller,
                        () -> existing(username)
                                .invoke(account -> apply(change, account))
                                // The row's lock comes first, so that a key which is being made now is either refused
                                // or removed.
                                .call(Panache::flush)
                                .call(ManageAccounts::requireAnOperator)
                                .call(account ->
                                        account.active ? Uni.createFrom().voidItem() : endAccess(account)))
                .map(Account::view)
                .invoke(now -> LOG.infof(
                        "%s changed the account %s: active %s, roles %s, groups %s",
                        caller.subject(), now.username(), now.active(), now.roles(), now.groups()));
    }

    Uni<PasswordLink> reset(Caller caller, String username) {
        return by(
                        caller,
                        () -> existing(username)
                                .invoke(ManageAccounts::forgetPassword)
                                .call(AccountSecret::endAll)
                                .chain(links::issue))
                .invoke(link -> LOG.infof("%s reset the account %s", caller.subject(), link.username()));
    }

    /** A token outlives its bearer's rights for a moment, in which a dismissed operator could give them back. */
    private <T> Uni<T> by(Caller caller, Supplier<Uni<T>> work) {
        return store.write(() -> Account.withId(caller.subject()).chain(own -> {
            if (!caller.may(Permission.INTERNAL)
                    && own.filter(Account::operates).isEmpty()) {
                throw ProblemType.FORBIDDEN
                        .with("You are no longer an active operator.")
                        .exception();
            }
            return work.get();
        }));
    }

    private Account draft(NewAccount request) {
        String username = AccountFields.username(request.username());
        Person person = new Person(
                UUID.randomUUID().toString(),
                AccountFields.roles(requireNonNullElse(request.roles(), List.of())),
                AccountFields.groups(requireNonNullElse(request.groups(), List.of())),
                true);
        return Account.of(username, person, clock.instant());
    }

    private static Uni<Account> insert(Account account) {
        return Account.named(account.username)
                .invoke(taken ->
                        conflictIf(taken.isPresent(), "There is an account named '" + account.username + "' already."))
                .chain(() -> Account.count())
                .invoke(accounts -> conflictIf(
                        accounts >= MOST_ACCOUNTS,
                        "There can be " + MOST_ACCOUNTS + " built-in accounts. For more, use an identity provider."))
                .chain(() -> account.<Account>persistAndFlush());
    }

    private static void apply(AccountChange change, Account account) {
        AccountView before = account.view();
        account.grant(
                AccountFields.roles(requireNonNullElse(change.roles(), before.roles())),
                AccountFields.groups(requireNonNullElse(change.groups(), before.groups())));
        account.active = requireNonNullElse(change.active(), account.active);
        if (!account.view().equals(before)) {
            account.revision++;
        }
    }

    private static void forgetPassword(Account account) {
        conflictIf(!account.active, "'" + account.username + "' is deactivated. Activate the account first.");
        account.passwordHash = null;
        account.revision++;
    }

    /** A trial user doesn't count: they go when the installation becomes public. */
    private static Uni<Long> requireAnOperator() {
        return Account.count("active = true and trial = false and roles like '%OPERATOR%'")
                .invoke(operators -> conflictIf(
                        operators == 0, "This is the last active operator. Make someone else an operator first."));
    }

    private static Uni<Long> endAccess(Account account) {
        return AccountSecret.endAll(account).chain(() -> ApiKey.delete("workspace", "user:" + account.id));
    }

    private static Uni<Account> existing(String username) {
        return Account.named(username)
                .map(found -> found.orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("There is no account named " + Input.quote(username) + ".")
                        .exception()));
    }

    private static void conflictIf(boolean condition, String detail) {
        if (condition) {
            throw ProblemType.CONFLICT.with(detail).exception();
        }
    }
}
