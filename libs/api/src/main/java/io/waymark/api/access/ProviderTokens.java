package io.waymark.api.access;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Throwables;
import io.quarkus.oidc.AccessTokenCredential;
import io.quarkus.oidc.OIDCException;
import io.quarkus.oidc.TenantIdentityProvider;
import io.smallrye.mutiny.Uni;
import io.waymark.api.provider.Claims;
import io.waymark.api.provider.SignInRules;
import io.waymark.contract.access.Identity;
import io.waymark.contract.internal.IdentityLookupApi.KnownAccount;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import jakarta.enterprise.context.ApplicationScoped;
import java.net.SocketException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** Checks the JWT access tokens of the identity provider. */
@ApplicationScoped
class ProviderTokens {
    private static final Duration CLOCK_LEEWAY = Duration.ofMinutes(1);
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    record Bearer(Person person, Set<String> groups) {}

    private final TenantIdentityProvider signatures;
    private final Claims claims;
    private final SignInRules rules;
    private final People people;
    private final Clock clock;

    ProviderTokens(TenantIdentityProvider signatures, Claims claims, SignInRules rules, People people, Clock clock) {
        this.signatures = signatures;
        this.claims = claims;
        this.rules = rules;
        this.people = people;
        this.clock = clock;
    }

    Uni<Bearer> bearerOf(String token, JsonNode payload) {
        if (!payload.isObject()) {
            throw ProblemException.unauthenticated(
                    "The token is not a JWT. For a provider with opaque tokens, use an API key or waymark login.");
        }
        for (String claim : List.of("iss", "exp")) {
            if (!payload.has(claim)) {
                throw ProblemException.unauthenticated("The token has no " + claim + " claim.");
            }
        }
        // The framework goes by this machine's clock, and a slow one would let old tokens in.
        if (payload.path("exp").asLong() < clock.instant().minus(CLOCK_LEEWAY).getEpochSecond()) {
            throw ProblemException.unauthenticated(OwnToken.EXPIRED);
        }
        Identity identity = claims.ofAccessToken(payload);
        return signatures
                .authenticate(new AccessTokenCredential(token))
                .ifNoItem()
                .after(DEADLINE)
                .fail()
                .onFailure()
                .transform(ProviderTokens::explain)
                // Nobody gets an account who is refused by what the token alone says.
                .invoke(() -> refuseEarly(identity))
                .chain(() -> people.accountOf(identity))
                .map(account -> admit(identity.orWithEmail(account.email(), account.emailVerified()), account));
    }

    private void refuseEarly(Identity identity) {
        if (identity.emailVerified()) {
            rules.admit(identity);
        }
    }

    private Bearer admit(Identity identity, KnownAccount account) {
        if (!account.active()) {
            throw ProblemException.unauthenticated("An operator has deactivated this account.");
        }
        return new Bearer(
                new Person(account.id(), rules.admit(identity), rules.isVouchedFor(identity)), identity.groups());
    }

    private static Throwable explain(Throwable failure) {
        boolean unreachable = Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof SocketException
                        || cause instanceof io.smallrye.mutiny.TimeoutException
                        || cause instanceof OIDCException);
        return unreachable
                ? ProblemType.UNAVAILABLE
                        .with("The identity provider isn't answering.")
                        .retryAfter(Duration.ofSeconds(5))
                : ProblemException.unauthenticated(
                        "The token has expired, or is not signed by this installation's identity provider.");
    }
}
