package io.waymark.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import io.quarkus.oidc.AccessTokenCredential;
import io.quarkus.oidc.OIDCException;
import io.quarkus.oidc.TenantIdentityProvider;
import io.smallrye.mutiny.Uni;
import io.waymark.api.internal.InternalSettings;
import io.waymark.contract.access.KeyGrant;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.KeyLookupApi;
import io.waymark.contract.internal.KeyLookupApi.KeyQuestion;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.url.WorkspaceHeader;
import io.waymark.platform.OidcSwitch;
import jakarta.enterprise.context.ApplicationScoped;
import java.net.SocketException;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/** Turns the {@code Authorization} header into a {@link Caller}. Made on first use, since filters are made before settings are read. */
@ApplicationScoped
class Authentication {
    static final String EXPIRED = "The token has expired.";

    private static final String SCHEME = "Bearer ";
    private static final Duration CLOCK_LEEWAY = Duration.ofMinutes(1);
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    private final TenantIdentityProvider tokens;
    private final boolean providerInUse;
    private final OwnTokens ownTokens;
    private final KeyLookupApi keys;
    private final TokenClaims claims;
    private final InternalSettings internal;
    private final Clock clock;

    Authentication(
            ProviderTokens provider,
            @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse,
            OwnTokens ownTokens,
            KeyLookupApi keys,
            TokenClaims claims,
            InternalSettings internal,
            Clock clock) {
        this.tokens = provider.identities();
        this.providerInUse = providerInUse;
        this.ownTokens = ownTokens;
        this.keys = keys;
        this.claims = claims;
        this.internal = internal;
        this.clock = clock;
    }

    Uni<Caller> of(@Nullable String authorization, @Nullable String workspaceHeader) {
        if (authorization == null) {
            return Uni.createFrom().item(Caller.anonymous(null));
        }
        String secret = bearer(authorization);
        String group = workspaceHeader == null || workspaceHeader.isBlank()
                ? null
                : WorkspaceHeader.read(workspaceHeader.strip());
        if (secret.startsWith(Caller.LINK_SECRET_PREFIX)) {
            return Uni.createFrom().item(Caller.anonymous(secret));
        }
        if (secret.startsWith(Caller.KEY_PREFIX)) {
            return keys.introspect(new KeyQuestion(secret))
                    .map(answer -> ofKey(Optional.ofNullable(answer.grant()), group));
        }
        return (providerInUse ? askProvider(secret) : ownTokens.bearerOf(secret)).map(person -> person.in(group));
    }

    private Uni<Person> askProvider(String secret) {
        return tokens.authenticate(new AccessTokenCredential(secret))
                .ifNoItem()
                .after(DEADLINE)
                .fail()
                .onFailure()
                .transform(Authentication::explain)
                .map(identity -> claims.person(unexpired(identity.getPrincipal(JsonWebToken.class))));
    }

    /** The framework goes by this machine's clock, and a slow one would let old tokens in. */
    private JsonWebToken unexpired(JsonWebToken token) {
        if (Instant.ofEpochSecond(token.getExpirationTime()).plus(CLOCK_LEEWAY).isBefore(clock.instant())) {
            throw refusal(EXPIRED);
        }
        return token;
    }

    Caller ofService(@Nullable String authorization) {
        if (authorization == null
                || !MessageDigest.isEqual(
                        bearer(authorization).getBytes(UTF_8),
                        internal.internalToken().getBytes(UTF_8))) {
            throw refusal("This route is for Waymark's own services.");
        }
        return new Caller("internal", "internal", Set.of(Permission.INTERNAL), Set.of(), null);
    }

    private Caller ofKey(Optional<KeyGrant> found, @Nullable String group) {
        KeyGrant grant = found.filter(
                        key -> key.expiresAt() == null || key.expiresAt().isAfter(clock.instant()))
                .orElseThrow(() -> refusal("The API key is unknown, revoked or expired."));
        if (group != null && !grant.workspace().equals("group:" + group)) {
            throw ProblemType.FORBIDDEN
                    .with("The API key belongs to another workspace than '" + group + "'.")
                    .exception();
        }
        return new Caller("key:" + grant.id(), grant.workspace(), grant.scopes(), grant.traits(), null);
    }

    private static String bearer(String authorization) {
        if (!authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw refusal("The Authorization header must be Bearer, then an OIDC token or an API key.");
        }
        return authorization.substring(SCHEME.length()).strip();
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
                : refusal("The token is malformed or expired, or is from another issuer or for another audience.");
    }

    static ProblemException refusal(String detail) {
        return new ProblemException(ProblemType.UNAUTHENTICATED.with(detail), Map.of("WWW-Authenticate", "Bearer"));
    }
}
