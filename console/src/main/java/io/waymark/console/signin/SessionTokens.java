package io.waymark.console.signin;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.google.common.net.InetAddresses;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.console.api.Api;
import io.waymark.console.viewer.ConsoleSettings;
import io.waymark.contract.account.SessionsApi;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.platform.ClientAddress;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;

/** Trades a session's secret for an access token, and keeps that for half of its life. */
@ApplicationScoped
class SessionTokens {
    private static final int MOST_SESSIONS = 5_000;

    private final SessionsApi sessions;
    private final ClientAddress addresses;
    private final Cache<String, AccessToken> tokens = Caffeine.newBuilder()
            .maximumSize(MOST_SESSIONS)
            .expireAfter(Expiry.writing((String secret, AccessToken token) ->
                    Duration.ofSeconds(token.expiresIn()).dividedBy(2)))
            .build();

    SessionTokens(ConsoleSettings settings, ClientAddress addresses) {
        this.sessions = Api.clients(settings, addresses::onBehalfOfNamed).of(SessionsApi.class);
        this.addresses = addresses;
    }

    Uni<AccessToken> of(String secret, HttpServerRequest request) {
        AccessToken kept = tokens.getIfPresent(secret);
        return kept != null
                ? Uni.createFrom().item(kept)
                : sessions.tokenFor(InetAddresses.toAddrString(addresses.of(request)), new Secret(secret))
                        .invoke(token -> tokens.put(secret, token));
    }

    void forget(String secret) {
        tokens.invalidate(secret);
    }
}
