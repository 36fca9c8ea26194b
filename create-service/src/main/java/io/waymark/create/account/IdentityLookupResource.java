package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Identity;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.IdentityLookupApi;
import io.waymark.contract.internal.IdentityLookupApi.KnownAccount;

@Requires(Permission.INTERNAL)
public class IdentityLookupResource implements IdentityLookupApi {
    private final ProviderAccounts accounts;

    IdentityLookupResource(ProviderAccounts accounts) {
        this.accounts = accounts;
    }

    @Override
    public Uni<KnownAccount> identify(Identity identity) {
        return accounts.of(identity)
                .map(account -> new KnownAccount(account.id, account.active, account.email, account.verified));
    }
}
