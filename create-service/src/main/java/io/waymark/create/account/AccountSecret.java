package io.waymark.create.account;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.account.LoginCode;
import io.waymark.create.storage.RandomSecrets;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A session or a password link, without its text. Ending it removes the row. Its methods run in the caller's session. */
@Entity
public class AccountSecret extends PanacheEntityBase {
    private static final int MOST_OF_A_KIND = 20;

    enum Kind {
        SESSION(7),
        /** Begun with a trial password. */
        TRIAL_SESSION(7),
        PROVIDER_SESSION(7),
        PASSWORD_LINK(3);

        private final Duration lifetime;

        Kind(int days) {
            lifetime = Duration.ofDays(days);
        }
    }

    record Issued(String text, Instant expiresAt) {}

    @Id
    String hash;

    String accountId;

    @Enumerated(EnumType.STRING)
    Kind kind;

    Instant expiresAt;

    @Nullable
    String providerLogin;

    @Nullable
    Instant confirmedAt;

    @Nullable
    Instant nextCheckAt;

    static Uni<Issued> issue(Account account, Kind kind, Instant now) {
        String text = RandomSecrets.next();
        return add(LoginCode.hashOf(text), account, kind, now).map(secret -> new Issued(text, secret.expiresAt));
    }

    /** An account keeps only its newest few of each kind, so the table is bounded with no sweep. */
    static Uni<AccountSecret> add(String hash, Account account, Kind kind, Instant now) {
        AccountSecret secret = new AccountSecret();
        secret.hash = hash;
        secret.accountId = account.id;
        secret.kind = kind;
        secret.expiresAt = now.plus(kind.lifetime).truncatedTo(ChronoUnit.MILLIS);
        return AccountSecret.<AccountSecret>list(
                        "accountId = ?1 and kind = ?2 order by expiresAt desc", account.id, kind)
                .map(earlier -> earlier.stream()
                        .skip(MOST_OF_A_KIND - 1)
                        .map(old -> old.hash)
                        .toList())
                .call(oldest ->
                        oldest.isEmpty() ? Uni.createFrom().voidItem() : AccountSecret.delete("hash in ?1", oldest))
                .call(() -> secret.persist())
                .replaceWith(secret);
    }

    /** The active account that the secret is of, unless it has lapsed or is of another kind. */
    static Uni<Optional<Account>> holder(String text, List<Kind> kinds, Instant now) {
        return Account.<Account>find(
                        "select a from Account a join AccountSecret s on s.accountId = a.id"
                                + " where a.active = true and s.hash = ?1 and s.kind in ?2 and s.expiresAt > ?3",
                        LoginCode.hashOf(text),
                        kinds,
                        now)
                .firstResult()
                .map(Optional::ofNullable);
    }

    static Uni<Void> end(String text) {
        return AccountSecret.delete("hash", LoginCode.hashOf(text)).replaceWithVoid();
    }

    static Uni<Void> endAll(Account account) {
        return AccountSecret.delete("accountId", account.id).replaceWithVoid();
    }
}
