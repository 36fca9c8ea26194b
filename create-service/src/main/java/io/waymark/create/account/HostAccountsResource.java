package io.waymark.create.account;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.OwnToken;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.AccountList;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.NewIdentity;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import io.waymark.contract.internal.HostAccountsApi;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

@Requires(Permission.INTERNAL)
public class HostAccountsResource implements HostAccountsApi {
    private static final Duration TRIAL_TOKEN_LIFETIME = Duration.ofHours(8);

    private final CurrentCaller current;
    private final AccountStore store;
    private final ManageAccounts accounts;
    private final AccountViews views;
    private final FirstAccounts firstAccounts;
    private final TrialUsers trialUsers;
    private final TokenSigner signer;
    private final Clock clock;

    HostAccountsResource(
            CurrentCaller current,
            AccountStore store,
            ManageAccounts accounts,
            AccountViews views,
            FirstAccounts firstAccounts,
            TrialUsers trialUsers,
            TokenSigner signer,
            Clock clock) {
        this.current = current;
        this.store = store;
        this.accounts = accounts;
        this.views = views;
        this.firstAccounts = firstAccounts;
        this.trialUsers = trialUsers;
        this.signer = signer;
        this.clock = clock;
    }

    @Override
    public AccountList list(@Nullable String text, @Nullable String cursor) {
        return views.list(text, cursor).await().indefinitely();
    }

    @Override
    public AccountView attach(String account, NewIdentity identity) {
        return accounts.attach(current.get(), account, identity).await().indefinitely();
    }

    @Override
    public PasswordLink add(NewAccount account) {
        return accounts.add(current.get(), account).await().indefinitely();
    }

    @Override
    public AccountView change(String account, AccountChange change) {
        return accounts.change(current.get(), account, change).await().indefinitely();
    }

    @Override
    public PasswordLink reset(String account) {
        return accounts.reset(current.get(), account).await().indefinitely();
    }

    @Override
    public TrialLogin trialLogin(String username) {
        store.requireBuiltIn();
        if (!trialUsers.exist()) {
            throw ProblemType.CONFLICT
                    .with(
                            "There are no trial users, because WAYMARK_SHORT_URL or WAYMARK_CONSOLE_URL is not a loopback one. Use `waymark login` or an API key.")
                    .exception();
        }
        Account user = store.read(() -> Account.named(username))
                .await()
                .indefinitely()
                .filter(account -> account.active && trialUsers.include(account))
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("There is no active trial user " + Input.quote(username)
                                + ". They are user1, user2, admin, viewer and unverified.")
                        .exception());
        OwnToken token = new OwnToken(user.person(), clock.instant().plus(TRIAL_TOKEN_LIFETIME), user.revision);
        return new TrialLogin(signer.sign(token), trialUsers.password(user));
    }

    @Override
    public FirstSteps firstSteps() {
        if (!store.areBuiltIn()) {
            return new FirstSteps(false, null);
        }
        return new FirstSteps(
                trialUsers.exist(),
                firstAccounts.adminLink().await().indefinitely().orElse(null));
    }
}
