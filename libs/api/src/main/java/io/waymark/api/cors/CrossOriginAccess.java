package io.waymark.api.cors;

import io.smallrye.config.ConfigMapping;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.handler.CorsHandler;
import io.waymark.core.input.InvalidInputException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Lets scripts on the listed origins call the API. A request from any other origin is served with no CORS headers, where
 * Quarkus's filter would refuse it: the report form on a short domain posts across origins.
 */
@Singleton
final class CrossOriginAccess {
    private static final String SETTING = "WAYMARK_API_CORS_ORIGINS";
    private static final String ANY = "*";
    private static final Pattern ORIGIN = Pattern.compile("https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?");
    /** Before the body limits, so that a script can read their refusals. */
    private static final int ORDER = -3;

    private static final int PREFLIGHT_SECONDS = 600;

    /** Who may call the API from a browser. */
    @ConfigMapping(prefix = "waymark.api")
    interface Settings {
        /** The origins whose scripts may call the API, such as {@code https://app.example}, or {@code *} for all. None by default. */
        Optional<List<String>> corsOrigins();
    }

    void install(@Observes Router router, Settings settings) {
        Set<String> origins = settings.corsOrigins().orElse(List.of()).stream()
                .map(CrossOriginAccess::asBrowsersSendIt)
                .collect(Collectors.toUnmodifiableSet());
        if (origins.isEmpty()) {
            return;
        }
        CorsHandler cors = CorsHandler.create()
                .addOrigins(origins.contains(ANY) ? List.of(ANY) : List.copyOf(origins))
                .allowedMethods(
                        Set.of(HttpMethod.GET, HttpMethod.POST, HttpMethod.PUT, HttpMethod.PATCH, HttpMethod.DELETE))
                .exposedHeaders(Set.of(
                        "Content-Disposition", "ETag", "Link", "Location", "Retry-After", "Sunset", "WWW-Authenticate"))
                .maxAgeSeconds(PREFLIGHT_SECONDS);
        router.route("/api/*").order(ORDER).handler(context -> {
            String origin = context.request().getHeader(HttpHeaders.ORIGIN);
            context.response().headers().add(HttpHeaders.VARY, HttpHeaders.ORIGIN);
            if (origin != null
                    && (origins.contains(origin)
                            || (origins.contains(ANY) && ORIGIN.matcher(origin).matches()))) {
                cors.handle(context);
            } else {
                context.next();
            }
        });
    }

    private static String asBrowsersSendIt(String listed) {
        String origin = listed.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("/$", "")
                .replaceFirst("^(http://.*):80$", "$1")
                .replaceFirst("^(https://.*):443$", "$1");
        if (!origin.equals(ANY) && !ORIGIN.matcher(origin).matches()) {
            throw new InvalidInputException(
                    SETTING,
                    SETTING + " holds '" + listed
                            + "', which is not an origin. Write a scheme and a host, such as https://app.example.");
        }
        return origin;
    }
}
