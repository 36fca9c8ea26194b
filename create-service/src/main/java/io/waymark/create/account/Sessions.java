package io.waymark.create.account;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.OwnToken;
import io.waymark.api.access.Person;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.NamedWorkspace;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.policy.Plan;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.account.AccountSecret.Kind;
import io.waymark.create.workspace.team.TeamMember;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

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
        account.lastSeenAt = now;
        return AccountSecret.issue(account, kind, now)
                .chain(secret -> token(account, account.person(), now)
                        .map(token -> new Session(secret.text(), secret.expiresAt(), token)));
    }

    /** For a built-in account's session. */
    Uni<AccessToken> token(String secret) {
        // Taken before the read, so that a slow one can't stretch the deadline.
        Instant now = clock.instant();
        return store.read(() -> AccountSecret.holder(secret, kinds, now)
                .map(holder -> holder.orElseThrow(Sessions::ended))
                .chain(account -> token(account, account.person(), now)));
    }

    Uni<Void> end(String secret) {
        return store.write(() -> AccountSecret.end(secret));
    }

    /** Runs in the caller's database session. */
    Uni<AccessToken> token(Account account, Person person, Instant asOf) {
        Instant expiry = asOf.plus(tokenLifetime).truncatedTo(ChronoUnit.SECONDS);
        return TeamMember.teamsOf(account.id)
                .map(teams -> new AccessToken(
                        signer.sign(new OwnToken(person, expiry, null)),
                        Math.max(0, Duration.between(clock.instant(), expiry).toSeconds()),
                        account.id,
                        requireNonNullElse(account.name, account.id),
                        Stream.concat(groupsOf(account), teams.stream()).toList()));
    }

    private static Stream<NamedWorkspace> groupsOf(Account account) {
        Set<String> names = Set.copyOf(account.groups());
        return names.stream()
                .map(MemberRole::groupOf)
                .distinct()
                .sorted()
                .filter(group -> !WorkspaceIds.isTeam(group))
                .flatMap(group -> MemberRole.inGroup(group, names)
                        .map(role -> new NamedWorkspace(WorkspaceIds.ofHeader(group), group, group, role))
                        .stream());
    }

    static ProblemException ended() {
        return ProblemException.unauthenticated("The session has ended. Sign in again.");
    }
}
