package io.waymark.create.account;

import com.google.common.collect.Comparators;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.OwnToken;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.policy.Plan;
import io.waymark.create.account.AccountSecret.Kind;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A session gives tokens that last no longer than the revocation deadline. So a sign-out, a deactivation or a change of
 * roles binds every service within it, and none has to be told.
 */
@Singleton
final class Sessions {
    private static final Duration LONGEST_TOKEN = Duration.ofMinutes(5);

    private final AccountStore store;
    private final TokenSigner signer;
    private final Clock clock;
    private final Duration tokenLifetime;
    private final List<Kind> kinds;

    Sessions(AccountStore store, TokenSigner signer, TrialUsers trialUsers, Clock clock, Plan plan) {
        this.store = store;
        this.signer = signer;
        this.clock = clock;
        this.tokenLifetime = Comparators.min(LONGEST_TOKEN, plan.policy().revocationDeadline());
        this.kinds = trialUsers.exist() ? List.of(Kind.SESSION, Kind.TRIAL_SESSION) : List.of(Kind.SESSION);
    }

    /** Call it in the transaction that has found the person to be who they say. */
    Uni<Session> begin(Account account, Kind kind) {
        Instant now = clock.instant();
        return AccountSecret.issue(account, kind, now)
                .map(secret -> new Session(secret.text(), secret.expiresAt(), token(account, now)));
    }

    Uni<AccessToken> token(String secret) {
        // Taken before the read, so that a slow one can't stretch the deadline.
        Instant now = clock.instant();
        return store.read(() -> AccountSecret.holder(secret, kinds, now)).map(holder -> token(signedIn(holder), now));
    }

    Uni<Void> end(String secret) {
        return store.write(() -> AccountSecret.end(secret));
    }

    private AccessToken token(Account account, Instant asOf) {
        Instant expiry = asOf.plus(tokenLifetime).truncatedTo(ChronoUnit.SECONDS);
        return new AccessToken(
                signer.sign(new OwnToken(account.person(), expiry, null)),
                Math.max(0, Duration.between(clock.instant(), expiry).toSeconds()),
                account.username,
                account.groups());
    }

    private static Account signedIn(Optional<Account> holder) {
        return holder.orElseThrow(() -> refusal("The session has ended. Sign in again."));
    }

    static ProblemException refusal(String detail) {
        return new ProblemException(ProblemType.UNAUTHENTICATED.with(detail), Map.of("WWW-Authenticate", "Bearer"));
    }
}
