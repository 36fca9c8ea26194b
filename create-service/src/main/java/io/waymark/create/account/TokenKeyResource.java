package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.TokenKeyApi;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

@Requires(Permission.INTERNAL)
public class TokenKeyResource implements TokenKeyApi {
    private final AccountStore store;
    private final TokenSigner signer;
    private final TrialUsers trialUsers;

    TokenKeyResource(AccountStore store, TokenSigner signer, TrialUsers trialUsers) {
        this.store = store;
        this.signer = signer;
        this.trialUsers = trialUsers;
    }

    @Override
    public Uni<TokenKey> current() {
        if (!trialUsers.exist() || !store.areBuiltIn()) {
            return Uni.createFrom().item(new TokenKey(signer.publicKeys(), Map.of()));
        }
        List<String> subjects =
                TrialUsers.ALL.values().stream().map(TrialUsers.User::subject).toList();
        return store.read(() -> Account.<Account>list("id in ?1", subjects))
                .map(users -> new TokenKey(
                        signer.publicKeys(),
                        users.stream().collect(Collectors.toMap(user -> user.id, user -> user.revision))));
    }
}
