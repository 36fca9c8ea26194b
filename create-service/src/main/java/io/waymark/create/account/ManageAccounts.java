package io.waymark.create.account;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.provider.ProviderSettings;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Role;
import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.NewIdentity;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.policy.Policy;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.audit.Audit;
import io.waymark.create.workspace.WebhooksAndShares;
import io.waymark.create.workspace.key.ApiKey;
import io.waymark.create.workspace.team.Invitation;
import io.waymark.create.workspace.team.TeamMember;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;

/** What operators do to accounts. None is ever removed, so an id never passes to someone else. */
@Singleton
public final class ManageAccounts {
    private static final int MOST_BUILT_IN = 1_000;
    private static final int MOST_IDENTITIES = 20;
    private static final String ERASED = "An erased account";

    private final AccountStore store;
    private final PasswordLinks links;
    private final Optional<String> issuer;
    private final Clock clock;

    ManageAccounts(AccountStore store, PasswordLinks links, ProviderSettings provider, Clock clock) {
        this.store = store;
        this.links = links;
        this.issuer = provider.issuer();
        this.clock = clock;
    }

    Uni<PasswordLink> add(Caller caller, NewAccount request) {
        store.requireBuiltIn();
        Account account = Account.of(UUID.randomUUID().toString(), clock.instant())
                .builtIn(
                        AccountFields.username(request.username()),
                        AccountFields.roles(requireNonNullElse(request.roles(), List.of())),
                        AccountFields.groups(requireNonNullElse(request.groups(), List.of())));
        return by(
                caller,
                () -> Account.named(String.valueOf(account.username))
                        .invoke(taken -> ProblemType.CONFLICT.throwIf(
                                taken.isPresent(), "There is an account named '" + account.username + "' already."))
                        .chain(() -> Account.count("username is not null"))
                        .invoke(accounts -> ProblemType.CONFLICT.throwIf(
                                accounts >= MOST_BUILT_IN,
                                "There can be " + MOST_BUILT_IN
                                        + " built-in accounts. For more, use an identity provider."))
                        .call(() -> account.persistAndFlush())
                        .call(() -> record(caller, account, "account.created", rightsOf(account)))
                        .chain(() -> links.issue(account)));
    }

    Uni<AccountView> change(Caller caller, String name, AccountChange change) {
        return by(
                caller,
                () -> Account.require(name)
                        .call(account -> change.roles() == null && change.groups() == null
                                ? Uni.createFrom().voidItem()
                                : grant(caller, account, change))
                        .call(account -> change.active() == null || change.active() == account.active
                                ? Uni.createFrom().voidItem()
                                : setActive(caller, account, change.active()))
                        .call(this::requireAnOperator)
                        .chain(AccountViews::of));
    }

    Uni<PasswordLink> reset(Caller caller, String name) {
        store.requireBuiltIn();
        return by(
                caller,
                () -> Account.require(name)
                        .invoke(account -> {
                            ProblemType.CONFLICT.throwIf(
                                    account.username == null,
                                    "This account is an identity provider's, and has no password.");
                            ProblemType.CONFLICT.throwIf(
                                    !account.active,
                                    "'" + account.username + "' is deactivated. Activate the account first.");
                            account.passwordHash = null;
                            account.revision++;
                        })
                        .call(AccountSecret::endAll)
                        .call(account -> record(caller, account, "account.reset", ""))
                        .chain(links::issue));
    }

    /** An identity that has signed in already has an account of its own. It leaves that one, whose sessions end. */
    Uni<AccountView> attach(Caller caller, String name, NewIdentity identity) {
        AccountIdentity.Key key = AccountIdentity.Key.of(
                Input.field(
                                "issuer",
                                Optional.ofNullable(identity.issuer())
                                        .or(() -> issuer)
                                        .orElse(null))
                        .requiredLine(500)
                        .strip(),
                Input.field("subject", identity.subject()).requiredLine(255).strip());
        return by(
                caller,
                () -> Account.require(name)
                        .call(account -> AccountIdentity.count("accountId", account.id)
                                .invoke(held -> ProblemType.CONFLICT.throwIf(
                                        held >= MOST_IDENTITIES,
                                        "An account can have " + MOST_IDENTITIES + " identities.")))
                        .call(account -> AccountIdentity.<AccountIdentity>findById(key)
                                .chain(known -> {
                                    if (known == null) {
                                        return AccountIdentity.add(key, account);
                                    }
                                    String earlier = known.accountId;
                                    known.accountId = account.id;
                                    return AccountSecret.delete(
                                                    "accountId = ?1 and accountId <> ?2", earlier, account.id)
                                            .chain(Panache::flush);
                                }))
                        .call(account -> record(caller, account, "account.identity-attached", key.issuer()))
                        .chain(AccountViews::of));
    }

    /** The id of the account that an operator means. */
    public Uni<String> idOf(String name) {
        return store.read(() -> Account.require(name)).map(account -> account.id);
    }

    /** Leaves only the id, and the identities that keep the person from coming back as new. Safe to repeat. */
    public Uni<Void> erase(String actor, String id) {
        return store.write(() -> Account.require(id)
                .call(account -> account.active
                        ? deactivate(actor, account)
                        : Uni.createFrom().voidItem())
                .invoke(account -> {
                    account.name = ERASED;
                    account.username = null;
                    account.email = null;
                    account.passwordHash = null;
                    account.lastSeenAt = null;
                    account.grant(Set.of(), Set.of());
                })
                .call(() -> TeamMember.delete("key.accountId", id))
                .call(() -> Audit.forgetName(id, ERASED))
                .replaceWithVoid());
    }

    /** A token outlives its bearer's rights for a moment, in which a dismissed operator could give them back. */
    private <T> Uni<T> by(Caller caller, Supplier<Uni<T>> work) {
        return store.write(() -> Account.withId(caller.subject()).chain(own -> {
            boolean operates = own.filter(account -> account.active
                            && (!store.areBuiltIn() || account.roleList().contains(Role.OPERATOR)))
                    .isPresent();
            ProblemType.FORBIDDEN.throwIf(
                    !operates && !caller.may(Permission.INTERNAL), "You are no longer an active operator.");
            return work.get();
        }));
    }

    private Uni<Void> grant(Caller caller, Account account, AccountChange change) {
        store.requireBuiltIn();
        String before = rightsOf(account);
        account.grant(
                change.roles() == null ? Set.copyOf(account.roleList()) : AccountFields.roles(change.roles()),
                change.groups() == null ? Set.copyOf(account.groups()) : AccountFields.groups(change.groups()));
        if (rightsOf(account).equals(before)) {
            return Uni.createFrom().voidItem();
        }
        account.revision++;
        return record(caller, account, "account.changed", rightsOf(account));
    }

    private Uni<Void> setActive(Caller caller, Account account, boolean active) {
        if (active) {
            account.active = true;
            return record(caller, account, "account.activated", "");
        }
        // A provider's operators are not all known here, but the caller is one.
        ProblemType.CONFLICT.throwIf(
                !store.areBuiltIn() && account.id.equals(caller.subject()),
                "You can't deactivate yourself. Ask another operator.");
        return deactivate(caller.subject(), account);
    }

    /** The row's lock comes first, so that a key which is being made now is either refused or revoked. */
    private static Uni<Void> deactivate(String actor, Account account) {
        account.active = false;
        account.revision++;
        String workspace = WorkspaceIds.personal(account.id);
        return Panache.flush()
                .chain(() -> AccountSecret.endAll(account))
                .chain(() -> ApiKey.revokePersonal(account.id, actor))
                .chain(() -> WebhooksAndShares.endAll(workspace, actor))
                .chain(() -> Invitation.lapseWith(workspace))
                .chain(() -> Audit.add(workspace, actor, "account.deactivated", account.id, ""));
    }

    /** A trial user doesn't count: they go when the installation becomes public. */
    private Uni<?> requireAnOperator() {
        return !store.areBuiltIn()
                ? Uni.createFrom().voidItem()
                : Panache.flush()
                        .chain(() -> Account.count(
                                "active = true and trial = false and username is not null and roles like '%OPERATOR%'"))
                        .invoke(operators -> ProblemType.CONFLICT.throwIf(
                                operators == 0,
                                "This is the last active operator. Make someone else an operator first."));
    }

    private static Uni<Void> record(Caller caller, Account account, String action, String detail) {
        return Audit.add(WorkspaceIds.personal(account.id), caller.subject(), action, account.id, detail);
    }

    private static String rightsOf(Account account) {
        return "roles " + account.roleList().stream().map(Policy::spelling).toList() + ", groups " + account.groups();
    }
}
