package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.problem.ProblemException;
import io.waymark.create.account.AccountSecret.Kind;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.Objects;
import java.util.Optional;

/** An unknown name, a deactivated account and a wrong password get the same work, limits and answer. */
@Singleton
final class PasswordSignIn {
    private final AccountStore store;
    private final Attempts attempts;
    private final Passwords passwords;
    private final TrialUsers trialUsers;
    private final Sessions sessions;

    PasswordSignIn(
            AccountStore store, Attempts attempts, Passwords passwords, TrialUsers trialUsers, Sessions sessions) {
        this.store = store;
        this.attempts = attempts;
        this.passwords = passwords;
        this.trialUsers = trialUsers;
        this.sessions = sessions;
    }

    Uni<Session> signIn(String username, String password, InetAddress source) {
        return attempts.from(
                source,
                () -> store.read(() -> Account.named(username))
                        .chain(found -> check(username, password, found.filter(account -> account.active))));
    }

    private Uni<Session> check(String username, String password, Optional<Account> found) {
        String hash = found.map(account -> account.passwordHash).orElse(null);
        // Counted by password too, so that choosing a new one ends a lock-out.
        return attempts.on(
                AccountFields.fold(username) + " " + hash,
                () -> passwords.matches(password, hash).chain(matches -> {
                    Account account = found.filter(known -> matches || trialUsers.accept(known, password))
                            .orElseThrow(PasswordSignIn::wrong);
                    return begin(account, matches ? Kind.SESSION : Kind.TRIAL_SESSION);
                }));
    }

    /** The account may have been reset or deactivated while the password was being checked. */
    private Uni<Session> begin(Account checked, Kind kind) {
        return store.write(() -> Account.withId(checked.id)
                .map(found -> found.filter(now -> now.active && Objects.equals(now.passwordHash, checked.passwordHash)))
                .chain(unchanged -> sessions.begin(unchanged.orElseThrow(PasswordSignIn::wrong), kind)));
    }

    private static ProblemException wrong() {
        return ProblemException.unauthenticated("The name or the password is wrong.");
    }
}
