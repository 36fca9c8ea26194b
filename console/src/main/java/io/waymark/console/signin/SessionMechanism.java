package io.waymark.console.signin;

import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.runtime.QuarkusPrincipal;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.waymark.console.viewer.AccountSession;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.url.PathSegment;
import io.waymark.platform.OidcSwitch;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Knows a built-in account by its session cookie, and sends everyone else to the sign-in page. */
@ApplicationScoped
class SessionMechanism implements HttpAuthenticationMechanism {
    /** A request's key for why the API could not say whether its session is good. */
    static final String OUTAGE = SessionMechanism.class.getName() + ".outage";

    /** A script gets this in place of a redirect that it could not follow, as it does under OIDC. */
    private static final int SESSION_ENDED = 499;

    /** Where the console shares a process with the services, a cookie must open none of their routes. */
    private static final Pattern SERVICES = Pattern.compile("/(api|internal)(/.*)?");

    private final boolean providerInUse;
    private final SessionCookie cookie;
    private final SessionTokens tokens;

    SessionMechanism(
            @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse,
            SessionCookie cookie,
            SessionTokens tokens) {
        this.providerInUse = providerInUse;
        this.cookie = cookie;
        this.tokens = tokens;
    }

    @Override
    public Uni<SecurityIdentity> authenticate(RoutingContext context, IdentityProviderManager identities) {
        Optional<String> secret = applies(context) ? cookie.read(context.request()) : Optional.empty();
        if (secret.isEmpty()) {
            return Uni.createFrom().nullItem();
        }
        return tokens.of(secret.get(), context.request())
                .map(token -> identity(token, secret.get(), context.request()))
                .onFailure(ProblemException.class)
                .recoverWithUni(failure -> anonymous(context, (ProblemException) failure));
    }

    @Override
    public Uni<ChallengeData> getChallenge(RoutingContext context) {
        return applies(context)
                ? Uni.createFrom().item(challenge(context))
                : Uni.createFrom().nullItem();
    }

    private boolean applies(RoutingContext context) {
        return !providerInUse && !SERVICES.matcher(context.normalizedPath()).matches();
    }

    private SecurityIdentity identity(AccessToken token, String secret, HttpServerRequest request) {
        return QuarkusSecurityIdentity.builder()
                .setPrincipal(new QuarkusPrincipal(token.username()))
                .addCredential(new AccountSession(
                        token.groups(),
                        () -> tokens.of(secret, request).await().indefinitely().accessToken()))
                .build();
    }

    /** An outage signs nobody out: the cookie goes only if the API has refused it. */
    private Uni<SecurityIdentity> anonymous(RoutingContext context, ProblemException failure) {
        if (failure.problem().status() == 401) {
            cookie.forget(context.request());
        } else {
            context.put(OUTAGE, failure);
        }
        return Uni.createFrom().nullItem();
    }

    private ChallengeData challenge(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (context.normalizedPath().equals("/sign-out")) {
            cookie.forget(request);
            return new ChallengeData(303, "Location", "/");
        }
        if (request.getHeader("X-Requested-With") != null) {
            return new ChallengeData(context.get(OUTAGE) == null ? SESSION_ENDED : 503);
        }
        String back = request.method().equals(HttpMethod.GET) ? "?next=" + PathSegment.encode(request.uri()) : "";
        return new ChallengeData(303, "Location", "/sign-in" + back);
    }
}
