package io.waymark.console.signin;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.platform.Site;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;

/** Keeps a session's secret in the browser, so any replica can serve any request. */
@ApplicationScoped
class SessionCookie {
    private final boolean secure;
    private final String name;
    private final Clock clock;

    SessionCookie(Site site, Clock clock) {
        this.secure = site.consoleUrl().startsWith("https:");
        // The prefix keeps a neighbouring subdomain from planting a session of its own.
        this.name = (secure ? "__Host-" : "") + "waymark_session";
        this.clock = clock;
    }

    Optional<String> read(HttpServerRequest request) {
        return Optional.ofNullable(request.getCookie(name))
                .map(Cookie::getValue)
                .filter(secret -> secret.matches("\\w{1,100}"));
    }

    void keep(HttpServerRequest request, Session session) {
        // A day at least, in case this machine's clock is ahead. The API decides when the session ends.
        long seconds = Math.max(
                Duration.between(clock.instant(), session.expiresAt()).toSeconds(),
                Duration.ofDays(1).toSeconds());
        write(request, session.secret(), seconds);
    }

    void forget(HttpServerRequest request) {
        write(request, "", 0);
    }

    private void write(HttpServerRequest request, String value, long seconds) {
        request.response()
                .addCookie(Cookie.cookie(name, value)
                        .setPath("/")
                        .setMaxAge(seconds)
                        .setHttpOnly(true)
                        .setSecure(secure)
                        .setSameSite(CookieSameSite.LAX));
    }
}
