package io.waymark.cli.users;

import io.waymark.cli.local.LocalStack;
import io.waymark.cli.remote.Api;
import io.waymark.contract.account.AccountsApi;
import io.waymark.contract.account.AccountsApi.NewIdentity;
import io.waymark.contract.internal.HostAccountsApi;
import org.jspecify.annotations.Nullable;

/** Manages a local stack's accounts with the secret in its home, so it works when nobody can sign in. */
final class FromTheHost implements AccountsApi {
    private final HostAccountsApi host;

    FromTheHost(LocalStack stack) {
        host = new Api(stack.internalUrl(), stack.installation()::internalToken).of(HostAccountsApi.class);
    }

    @Override
    public AccountList list(@Nullable String text, @Nullable String cursor) {
        return host.list(text, cursor);
    }

    @Override
    public AccountView attach(String account, NewIdentity identity) {
        return host.attach(account, identity);
    }

    @Override
    public PasswordLink add(NewAccount account) {
        return host.add(account);
    }

    @Override
    public AccountView change(String username, AccountChange change) {
        return host.change(username, change);
    }

    @Override
    public PasswordLink reset(String username) {
        return host.reset(username);
    }
}
