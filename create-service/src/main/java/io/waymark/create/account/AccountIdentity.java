package io.waymark.create.account;

import com.google.common.base.CharMatcher;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.account.AccountsApi.ProviderIdentity;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.Optional;

/** Maps a provider's issuer and subject to an account. A matching e-mail address never does. */
@Entity
@Table(name = "account_identity")
public class AccountIdentity extends PanacheEntityBase {
    /** Some providers' issuers end in a slash that operators leave out. */
    @Embeddable
    public record Key(String issuer, String subject) {
        static Key of(String issuer, String subject) {
            return new Key(CharMatcher.is('/').trimTrailingFrom(issuer), subject);
        }
    }

    @EmbeddedId
    Key key;

    String accountId;

    static Uni<Void> add(Key key, Account account) {
        AccountIdentity identity = new AccountIdentity();
        identity.key = key;
        identity.accountId = account.id;
        return identity.persistAndFlush().replaceWithVoid();
    }

    static Uni<Optional<Account>> holderOf(Key key) {
        return Account.<Account>find(
                        "select a from Account a join AccountIdentity i on i.accountId = a.id where i.key.issuer = ?1 and i.key.subject = ?2",
                        key.issuer(),
                        key.subject())
                .firstResult()
                .map(Optional::ofNullable);
    }

    ProviderIdentity view() {
        return new ProviderIdentity(key.issuer(), key.subject());
    }
}
