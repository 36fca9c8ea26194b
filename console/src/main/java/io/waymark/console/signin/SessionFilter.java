package io.waymark.console.signin;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.waymark.console.viewer.AccountSession;
import io.waymark.console.viewer.Viewer;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.url.PathSegment;
import io.waymark.platform.OidcSwitch;
import io.waymark.platform.http.SharedPort;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Knows a viewer by their session cookie, and sends everyone else to sign in. The API decides what they may do. */
@Singleton
final class SessionFilter {
    /** A request's key for why the API could not say whether its session is good. */
    static final String OUTAGE = SessionFilter.class.getName() + ".outage";

    private static final int AFTER_THE_GUARD = 900;
    /** A script gets this in place of a redirect that it could not follow. */
    private static final int SESSION_ENDED = 499;

    private static final Pattern FILES = Pattern.compile("/(assets|webjars)/.*|/favicon\\.ico");
    private static final Pattern PUBLIC = Pattern.compile(
            "/(sign-in|signed-in|sign-out|choose-password|reference|openapi\\.json|(anonymous|preferences|shared)/.*)?");

    private final boolean providerInUse;
    private final SignInCookies cookies;
    private final SessionTokens tokens;

    SessionFilter(
            @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse,
            SignInCookies cookies,
            SessionTokens tokens) {
        this.providerInUse = providerInUse;
        this.cookies = cookies;
        this.tokens = tokens;
    }

    void install(@Observes Filters filters, SharedPort port) {
        filters.register(
                context -> {
                    if (port.isForConsole(context)
                            && context.get(Viewer.HAS_OWN_KEY) == null
                            && !FILES.matcher(context.normalizedPath()).matches()) {
                        recognise(context).subscribe().with(done -> proceed(context), context::fail);
                    } else {
                        context.next();
                    }
                },
                AFTER_THE_GUARD);
    }

    private Uni<?> recognise(RoutingContext context) {
        HttpServerRequest request = context.request();
        String secret = context.get(OUTAGE) == null ? cookies.secret(request).orElse("") : "";
        if (secret.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        Context loop = context.vertx().getOrCreateContext();
        return tokens.of(secret, request)
                .chain(token -> withChosenWorkspace(token, secret, request))
                .emitOn(task -> loop.runOnContext(ignored -> task.run()))
                .invoke(token -> context.put(
                        AccountSession.KEY,
                        new AccountSession(
                                token,
                                () -> tokens.of(secret, request)
                                        .await()
                                        .indefinitely()
                                        .accessToken(),
                                () -> tokens.forget(secret))))
                .onFailure(ProblemException.class)
                .recoverWithUni(failure -> refused(context, (ProblemException) failure));
    }

    /** The viewer may just have joined it by way of another replica. */
    private Uni<AccessToken> withChosenWorkspace(AccessToken token, String secret, HttpServerRequest request) {
        if (Viewer.hasChosenOneOf(token, request)) {
            return Uni.createFrom().item(token);
        }
        tokens.forget(secret);
        return tokens.of(secret, request);
    }

    /** An outage signs nobody out: the cookie goes only if the API has refused it. */
    private Uni<AccessToken> refused(RoutingContext context, ProblemException failure) {
        if (failure.problem().status() == 401) {
            cookies.forget(context.request());
        } else {
            context.put(OUTAGE, failure);
        }
        return Uni.createFrom().nullItem();
    }

    private void proceed(RoutingContext context) {
        HttpServerRequest request = context.request();
        boolean isGet = request.method().equals(HttpMethod.GET);
        String signIn = "/sign-in"
                + (isGet && request.uri().length() <= SignInResource.LONGEST_NEXT
                        ? "?next=" + PathSegment.encode(request.uri())
                        : "");
        if (context.get(AccountSession.KEY) != null
                || PUBLIC.matcher(context.normalizedPath()).matches()) {
            context.next();
        } else if (request.getHeader("X-Requested-With") != null) {
            context.response()
                    .setStatusCode(context.get(OUTAGE) == null ? SESSION_ENDED : 503)
                    .end();
        } else if (isGet && (providerInUse || context.get(OUTAGE) != null)) {
            context.reroute(signIn);
        } else {
            context.response().setStatusCode(303).putHeader("Location", signIn).end();
        }
    }
}
