package io.waymark.console.adapter;

import io.quarkus.vertx.http.runtime.RouteConstants;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.waymark.console.viewer.Viewer;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/**
 * Opens the paths of other shorteners' APIs. They are served here because, like a page, they are made of calls to the
 * public API. Nothing outside this package refers to it.
 */
@Singleton
final class AdapterRoutes {
    private static final Pattern PATHS = Pattern.compile("/yourls-api\\.php|/rest/.*");
    private static final int BEFORE_THE_GUARD = 1100;
    private static final long LARGEST_BODY = 256 * 1024;

    void open(@Observes Filters filters) {
        filters.register(
                context -> {
                    if (!isOurs(context)) {
                        context.next();
                        return;
                    }
                    context.put(Viewer.HAS_OWN_KEY, true);
                    context.response().putHeader("Access-Control-Allow-Origin", "*");
                    if (context.request().method().equals(HttpMethod.OPTIONS)) {
                        context.response()
                                .setStatusCode(204)
                                .putHeader("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
                                .putHeader("Access-Control-Allow-Headers", "X-Api-Key, Content-Type, Accept")
                                .putHeader("Access-Control-Max-Age", "3600")
                                .end();
                    } else {
                        context.next();
                    }
                },
                BEFORE_THE_GUARD);
    }

    void guard(@Observes Router router) {
        router.route()
                .order(RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT + 2)
                .handler(context -> {
                    if (context.get(Viewer.HAS_OWN_KEY) != null) {
                        context.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, LARGEST_BODY);
                    }
                    context.next();
                })
                .failureHandler(context -> {
                    // The framework's handler would log the address, whose query may hold a key.
                    if (context.get(Viewer.HAS_OWN_KEY) == null) {
                        context.next();
                    } else if (!context.response().headWritten()) {
                        context.response()
                                .setStatusCode(context.statusCode() < 0 ? 500 : context.statusCode())
                                .end();
                    }
                });
    }

    private static boolean isOurs(RoutingContext context) {
        return context.request().path().matches("/(rest/|yourls).*")
                && PATHS.matcher(context.normalizedPath()).matches();
    }
}
