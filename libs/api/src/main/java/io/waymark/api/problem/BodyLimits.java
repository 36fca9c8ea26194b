package io.waymark.api.problem;

import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.smallrye.config.ConfigMapping;
import io.vertx.core.http.HttpClosedException;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.platform.http.LimitedBody;
import io.waymark.platform.http.SharedPort;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;

/** Refuses a body past its route's limit before reading it, or, if its length was not announced, on reaching the limit. */
@Singleton
public final class BodyLimits {
    /** After the framework's own limit, which this replaces, and before any route. */
    private static final int ORDER = -1;

    public static final long DEFAULT_BYTES = 256 * 1024;
    private static final Set<String> CUT_OFF = Set.of("Read timed out", "Request too large");

    /** The largest bodies that the API takes. */
    @ConfigMapping(prefix = "waymark.api")
    interface Settings {
        /** The limit of each route that takes more than 256 KB, by its path. A path that ends in a slash covers all below it. */
        Map<String, MemorySize> bodyLimits();
    }

    private final Settings settings;

    BodyLimits(Settings settings) {
        this.settings = settings;
    }

    void install(@Observes Router router, SharedPort port) {
        router.route().order(ORDER).handler(context -> {
            if (port.isForApi(context)) {
                check(context);
            } else {
                context.next();
            }
        });
    }

    /** For a body whose length was not announced. */
    public static ProblemException exceeded(long limit) {
        return ProblemType.TOO_LARGE
                .with("The body has too many bytes; this route takes " + limit + " at most.")
                .exception();
    }

    public static ProblemException brokenOff() {
        return ProblemType.MALFORMED.with("The body broke off.").exception();
    }

    /** Whether the client hung up, or was cut off for stalling or sending too much. Only the message tells those two. */
    static boolean brokeOff(Throwable cause) {
        return cause instanceof HttpClosedException
                || (cause.getClass() == IOException.class && CUT_OFF.contains(String.valueOf(cause.getMessage())));
    }

    /** Not by prefix: {@code /links/batch} would then lend its limit to the links of a domain named {@code batch}. */
    private static boolean covers(String route, String path) {
        return route.endsWith("/") ? path.startsWith(route) : path.equals(route) || path.equals(route + "/");
    }

    private void check(RoutingContext context) {
        long limit = settings.bodyLimits().entrySet().stream()
                .filter(route -> covers(route.getKey(), context.normalizedPath()))
                .max(Comparator.comparingInt(route -> route.getKey().length()))
                .map(route -> route.getValue().asLongValue())
                .orElse(DEFAULT_BYTES);
        String announced = context.request().getHeader("Content-Length");
        if (announced == null || Long.parseLong(announced) <= limit) {
            context.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, limit).next();
            return;
        }
        Problem problem = ProblemType.TOO_LARGE.with(
                "The body has " + announced + " bytes; this route takes " + limit + " at most.");
        LimitedBody.discardRest(context);
        ProblemMappers.send(problem, context.response());
    }
}
