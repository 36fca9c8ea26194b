package io.waymark.console.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.quarkus.runtime.Startup;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.client.Encryption;
import io.waymark.console.viewer.ConsoleSettings;
import io.waymark.core.input.Texts;
import io.waymark.platform.Site;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a session's secret, and a sign-in that is under way, in the browser. So any replica can serve any request. */
@ApplicationScoped
@Startup
class SignInCookies {
    private static final int SHORTEST_KEY = 32;
    private static final int MOST_ATTEMPTS = 4;
    private static final Duration ATTEMPT_LASTS = Duration.ofMinutes(30);
    /** The API decides when the session ends. */
    private static final Duration SESSION_LASTS = Duration.ofDays(7);

    /** {@code secretHash} is set where the sign-in is for the command. */
    record Attempt(
            String state,
            String verifier,
            String next,
            @Nullable String secretHash) {}

    private final boolean secure;
    private final String session;
    private final String attempts;
    private final List<Encryption> keys;

    SignInCookies(Site site, ConsoleSettings settings) {
        this.secure = site.consoleUrl().startsWith("https:");
        // The prefix keeps a neighbouring subdomain from planting a session of its own.
        String prefix = (secure ? "__Host-" : "") + "waymark_";
        this.session = prefix + "session";
        this.attempts = prefix + "sign_in_";
        this.keys = Stream.concat(Stream.of(settings.sessionKey()), settings.sessionKeyAlternate().stream())
                .map(SignInCookies::keyOf)
                .toList();
    }

    Optional<String> secret(HttpServerRequest request) {
        Optional<String> current = read(request, session, String.class, keys.subList(0, 1));
        if (current.isPresent()) {
            return current;
        }
        Optional<String> earlier = read(request, session, String.class, keys.subList(1, keys.size()));
        earlier.ifPresent(secret -> keep(request, secret));
        return earlier;
    }

    void keep(HttpServerRequest request, String secret) {
        write(request, session, keys.get(0).encrypt(secret), SESSION_LASTS);
    }

    void forget(HttpServerRequest request) {
        write(request, session, "", Duration.ZERO);
    }

    /** Each has a cookie of its own, so that several tabs can sign in at once. */
    void begin(HttpServerRequest request, Attempt attempt) {
        request.cookies().stream()
                .map(Cookie::getName)
                .filter(name -> name.startsWith(attempts))
                .skip(MOST_ATTEMPTS - 1)
                .toList()
                .forEach(name -> write(request, name, "", Duration.ZERO));
        write(request, nameOf(attempt.state()), keys.get(0).encrypt(attempt), ATTEMPT_LASTS);
    }

    /** Empty unless this browser began a sign-in with that state. */
    Optional<Attempt> finish(HttpServerRequest request, String state) {
        Optional<Attempt> attempt = read(request, nameOf(state), Attempt.class, keys)
                .filter(found -> found.state().equals(state));
        attempt.ifPresent(found -> write(request, nameOf(state), "", Duration.ZERO));
        return attempt;
    }

    private String nameOf(String state) {
        return attempts + Texts.truncate(state, 8, "");
    }

    private static <T> Optional<T> read(HttpServerRequest request, String name, Class<T> type, List<Encryption> keys) {
        Cookie cookie = request.getCookie(name);
        return cookie == null
                ? Optional.empty()
                : keys.stream()
                        .flatMap(key -> key.decrypt(cookie.getValue(), type).stream())
                        .findFirst();
    }

    private void write(HttpServerRequest request, String name, String value, Duration lasts) {
        request.response()
                .addCookie(Cookie.cookie(name, value)
                        .setPath("/")
                        .setMaxAge(lasts.toSeconds())
                        .setHttpOnly(true)
                        .setSecure(secure)
                        .setSameSite(CookieSameSite.LAX));
    }

    private static Encryption keyOf(String setting) {
        if (setting.length() < SHORTEST_KEY) {
            throw new IllegalStateException("WAYMARK_CONSOLE_SESSION_KEY needs " + SHORTEST_KEY
                    + " characters or more, and so does its alternate. Make one with: openssl rand -hex 32");
        }
        return new Encryption(Hashing.sha256().hashString(setting, UTF_8).asBytes());
    }
}
