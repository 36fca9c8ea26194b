package io.waymark.create.account;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.create.account.AccountSecret.Kind;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;

/** The one-time links by which people choose their passwords, so that nobody else ever knows one. */
@Singleton
final class PasswordLinks {
    private final AccountStore store;
    private final Passwords passwords;
    private final Sessions sessions;
    private final Site site;
    private final Clock clock;

    PasswordLinks(AccountStore store, Passwords passwords, Sessions sessions, Site site, Clock clock) {
        this.store = store;
        this.passwords = passwords;
        this.sessions = sessions;
        this.site = site;
        this.clock = clock;
    }

    /** Runs in the caller's transaction. */
    Uni<PasswordLink> issue(Account account) {
        return AccountSecret.issue(account, Kind.PASSWORD_LINK, clock.instant())
                .map(secret -> new PasswordLink(
                        requireNonNull(account.username),
                        site.consoleUrl() + "/choose-password?secret=" + secret.text(),
                        secret.expiresAt()));
    }

    Uni<String> username(String secret) {
        store.requireBuiltIn();
        return store.read(() -> holder(secret)).map(account -> requireNonNull(account.username));
    }

    /** The link is checked first so that a made-up one costs no hashing, and again under the lock so that it works once. */
    Uni<Session> use(String secret, String password) {
        return username(secret)
                .chain(() -> passwords.hash(password))
                .chain(hash -> store.write(() -> replacePassword(secret, hash)));
    }

    private Uni<Session> replacePassword(String secret, String hash) {
        return holder(secret)
                .call(AccountSecret::endAll)
                .invoke(account -> account.passwordHash = hash)
                .chain(account -> sessions.begin(account, Kind.SESSION));
    }

    private Uni<Account> holder(String secret) {
        return AccountSecret.holder(secret, List.of(Kind.PASSWORD_LINK), clock.instant())
                .map(found -> found.orElseThrow(PasswordLinks::gone));
    }

    private static ProblemException gone() {
        return ProblemType.NOT_FOUND
                .with("This link has been used, has lapsed or is incomplete. Ask an operator for a new one.")
                .exception();
    }
}
