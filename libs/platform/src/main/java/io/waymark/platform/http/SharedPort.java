package io.waymark.platform.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** In one process the API and the console share a port, and each guards only its own requests. Apart, each guards all. */
@Singleton
public final class SharedPort {
    private final boolean shared;

    SharedPort(@ConfigProperty(name = "port.shared", defaultValue = "false") boolean shared) {
        this.shared = shared;
    }

    /** Access is decided by the resource and never by the path, which can be spelled in many ways. */
    public static boolean isConsoles(Class<?> resource) {
        return resource.getName().startsWith("io.waymark.console.");
    }

    public boolean isForApi(RoutingContext request) {
        return !shared || hasApiPath(request);
    }

    public boolean isForConsole(RoutingContext request) {
        return !shared || !hasApiPath(request);
    }

    private static boolean hasApiPath(RoutingContext request) {
        String path;
        try {
            path = request.normalizedPath() + "/";
        } catch (IllegalArgumentException malformedEscape) {
            path = request.request().path();
        }
        return path.startsWith("/api/") || path.startsWith("/internal/");
    }
}
