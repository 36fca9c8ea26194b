package io.waymark.server.http;

import io.vertx.core.http.HttpServerRequest;
import io.waymark.api.access.AccessFilter;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemType;
import io.waymark.platform.ClientAddress;
import io.waymark.platform.http.SharedPort;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/**
 * No proxy stands before this port to hide the services' own routes. The command on the same machine uses some of them, so
 * they exist for a caller on loopback who shows a token, and for nobody else.
 */
@Singleton
public final class InternalRoutes {
    @ServerRequestFilter(priority = Priorities.AUTHENTICATION - 1, nonBlocking = true)
    public void hide(HttpServerRequest request, ResourceInfo resource) {
        boolean internal = !SharedPort.isConsoles(resource.getResourceClass())
                && AccessFilter.ruleOf(resource).value() == Permission.INTERNAL;
        if (internal && !isFromThisMachine(request)) {
            throw ProblemType.NOT_FOUND.with("There is no such route.").exception();
        }
    }

    private static boolean isFromThisMachine(HttpServerRequest request) {
        return ClientAddress.peer(request).isLoopbackAddress()
                && !request.headers().contains(ClientAddress.FORWARDED_FOR)
                && request.headers().contains("Authorization");
    }
}
