package io.waymark.create.account;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import io.waymark.api.access.Person;
import io.waymark.api.provider.Claims;
import io.waymark.api.provider.ProviderSettings;
import io.waymark.api.provider.SignInRules;
import io.waymark.client.Encryption;
import io.waymark.contract.access.Identity;
import io.waymark.contract.access.Role;
import io.waymark.contract.account.LoginCode;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.ProviderClient;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.create.account.AccountSecret.Kind;
import io.waymark.create.account.provider.IdentityProvider;
import io.waymark.create.account.provider.ProviderLogin;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.Keyring;
import io.waymark.create.storage.RandomSecrets;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.Set;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Sessions of the provider's people. Each asks the provider again now and then, and ends if it can't for 12 hours. Calls block. */
@Singleton
final class ProviderSessions {
    private static final Logger LOG = Logger.getLogger(ProviderSessions.class);
    private static final Duration LONGEST_UNCONFIRMED = Duration.ofHours(12);
    private static final Duration RETRY = Duration.ofMinutes(1);

    private final IdentityProvider provider;
    private final ProviderAccounts accounts;
    private final SignInRules rules;
    private final AccountStore store;
    private final Sessions sessions;
    private final Database database;
    private final Encryption encryption;
    private final Duration recheck;
    private final Clock clock;
    private volatile boolean upgradeFinished;

    /** A provider that hangs is left alone for a while, or every session's check would hold a slot. */
    private volatile Instant providerRestsUntil = Instant.MIN;

    ProviderSessions(
            IdentityProvider provider,
            ProviderAccounts accounts,
            SignInRules rules,
            AccountStore store,
            Sessions sessions,
            Database database,
            Keyring keyring,
            ProviderSettings settings,
            Clock clock) {
        this.provider = provider;
        this.accounts = accounts;
        this.rules = rules;
        this.store = store;
        this.sessions = sessions;
        this.database = database;
        this.encryption = new Encryption(keyring.key("provider logins"));
        this.recheck = settings.recheck();
        this.clock = clock;
    }

    /** With a {@code secretHash}, the session is for whoever has that secret, and the answer holds none. */
    Session begin(ProviderClient client, String code, String verifier, @Nullable String secretHash) {
        ProviderLogin login = provider.finish(client, code, verifier);
        Set<Role> roles = rules.admit(login.identity());
        String secret = secretHash == null ? RandomSecrets.next() : "";
        String hash = requireNonNullElse(secretHash, LoginCode.hashOf(secret));
        Instant now = clock.instant();
        readSwitch();
        AccountSecret session = store.write(() -> AccountSecret.count("hash", hash)
                        .invoke(used ->
                                ProblemType.CONFLICT.throwIf(used > 0, "This login has been confirmed already."))
                        .chain(() -> accounts.signedIn(login.identity(), roles))
                        .invoke(account -> ProblemType.FORBIDDEN.throwIf(
                                !account.active, "An operator has deactivated this account."))
                        .chain(account -> AccountSecret.add(hash, account, Kind.PROVIDER_SESSION, now))
                        .invoke(row -> confirm(row, login, now)))
                .await()
                .indefinitely();
        return new Session(secret, session.expiresAt, token(session, login, now));
    }

    AccessToken token(String secret) {
        // Taken before the read, so that a slow one can't stretch the deadline.
        Instant now = clock.instant();
        AccountSecret session =
                find(secret).filter(row -> row.expiresAt.isAfter(now)).orElseThrow(Sessions::ended);
        ProviderLogin login = loginOf(session).orElseThrow(Sessions::ended);
        if (login.refreshToken() != null
                && !requireNonNull(session.nextCheckAt).isAfter(now)
                && (now.isAfter(providerRestsUntil) || !isConfirmed(session, now))
                && claimCheck(session, now)) {
            return recheck(secret, session, login, now);
        }
        return token(session, login, now);
    }

    /** Gives the provider's page for signing out there too, if it has one. */
    Optional<String> end(String secret) {
        Optional<ProviderLogin> login = find(secret).flatMap(this::loginOf);
        sessions.end(secret).await().indefinitely();
        try {
            return login.flatMap(provider::logoutUrl);
        } catch (ProblemException unreachable) {
            return Optional.empty();
        }
    }

    private AccessToken recheck(String secret, AccountSecret session, ProviderLogin login, Instant now) {
        Optional<ProviderLogin> renewed;
        try {
            renewed = provider.renew(login);
        } catch (ProblemException unanswered) {
            LOG.warnf(
                    "A session could not be confirmed: %s", unanswered.problem().detail());
            renewed = Optional.empty();
            Instant later = clock.instant();
            providerRestsUntil = later.plus(Comparators.min(RETRY, recheck));
            if (isConfirmed(session, later)) {
                // The wait may have been as long as a token lasts, so the session is read again.
                return token(find(secret).orElseThrow(Sessions::ended), login, later);
            }
        }
        if (renewed.isEmpty()) {
            sessions.end(secret).await().indefinitely();
            throw Sessions.ended();
        }
        ProviderLogin fresh = renewed.get();
        Set<Role> roles = admit(fresh.identity());
        return token(
                store.write(() -> AccountSecret.<AccountSecret>findById(session.hash)
                                .onItem()
                                .ifNull()
                                .failWith(Sessions::ended)
                                .invoke(row -> confirm(row, fresh, now))
                                .call(() -> accounts.signedIn(fresh.identity(), roles)))
                        .await()
                        .indefinitely(),
                fresh,
                clock.instant());
    }

    private static boolean isConfirmed(AccountSecret session, Instant now) {
        return requireNonNull(session.confirmedAt).plus(LONGEST_UNCONFIRMED).isAfter(now);
    }

    /** One replica asks, since a provider may take the second use of a refresh token for theft. */
    private boolean claimCheck(AccountSecret session, Instant now) {
        return database.writeEntities(() -> AccountSecret.update(
                                "nextCheckAt = ?1 where hash = ?2 and nextCheckAt <= ?3",
                                now.plus(Comparators.min(RETRY, recheck)),
                                session.hash,
                                now))
                        .await()
                        .indefinitely()
                == 1;
    }

    private void confirm(AccountSecret session, ProviderLogin login, Instant now) {
        session.providerLogin = encryption.encrypt(login);
        session.confirmedAt = now;
        session.nextCheckAt = now.plus(recheck);
        if (login.refreshToken() == null) {
            session.expiresAt = now.plus(LONGEST_UNCONFIRMED).truncatedTo(ChronoUnit.MILLIS);
        }
        String handedOut = forOlderReplicas(login);
        if (handedOut != null) {
            session.nextCheckAt = Comparators.min(
                    now.plus(recheck),
                    Instant.ofEpochSecond(
                                    Claims.payloadOf(handedOut).path("exp").asLong())
                            .minus(RETRY));
        }
    }

    private AccessToken token(AccountSecret session, ProviderLogin login, Instant asOf) {
        Identity identity = login.identity();
        Person person = new Person(session.accountId, admit(identity), rules.isVouchedFor(identity));
        AccessToken own = store.read(() -> Account.withId(session.accountId)
                        .chain(found -> sessions.token(
                                found.filter(account -> account.active).orElseThrow(Sessions::ended), person, asOf)))
                .await()
                .indefinitely();
        String providers = forOlderReplicas(login);
        return providers == null
                ? own
                : new AccessToken(
                        providers,
                        Math.min(own.expiresIn(), RETRY.toSeconds()),
                        own.account(),
                        own.name(),
                        own.workspaces());
    }

    /** A replica of release 1.0 would refuse Waymark's own token. */
    private @Nullable String forOlderReplicas(ProviderLogin login) {
        return upgradeFinished ? null : login.accessToken();
    }

    /** The settings may have changed since the sign-in. */
    private Set<Role> admit(Identity identity) {
        try {
            return rules.admit(identity);
        } catch (ProblemException refused) {
            throw ProblemException.unauthenticated(refused.problem().detail());
        }
    }

    private Optional<AccountSecret> find(String secret) {
        readSwitch();
        return Optional.ofNullable(store.read(() -> AccountSecret.<AccountSecret>findById(LoginCode.hashOf(secret)))
                .await()
                .indefinitely());
    }

    private void readSwitch() {
        upgradeFinished = upgradeFinished
                || WorkspaceState.ofInstallation(database)
                        .await()
                        .indefinitely()
                        .upgradeFinished();
    }

    private Optional<ProviderLogin> loginOf(AccountSecret session) {
        return Optional.ofNullable(session.providerLogin)
                .flatMap(text -> encryption.decrypt(text, ProviderLogin.class));
    }
}
