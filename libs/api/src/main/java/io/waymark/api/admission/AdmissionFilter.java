package io.waymark.api.admission;

import io.waymark.api.access.AccessFilter;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.parameter.Route;
import io.waymark.contract.access.Permission;
import io.waymark.platform.http.SharedPort;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Puts every public route behind {@link Admission}. */
@Singleton
public final class AdmissionFilter {
    private final Admission admission;
    private final CurrentCaller current;

    AdmissionFilter(Admission admission, CurrentCaller current) {
        this.admission = admission;
        this.current = current;
    }

    @ServerRequestFilter(priority = Priorities.AUTHORIZATION + 1, nonBlocking = true)
    public void admit(ResteasyReactiveContainerRequestContext request, ResourceInfo resource) {
        if (SharedPort.isConsoles(resource.getResourceClass())) {
            return;
        }
        String template = Route.of(resource).template();
        // These carry takedowns, and the service that sends one has admitted the request behind it.
        if (template.startsWith("/internal/")) {
            return;
        }
        Permission needed = AccessFilter.ruleOf(resource).value();
        admission.admit(
                (ResteasyReactiveRequestContext) request.getServerRequestContext(),
                Workload.of(request.getMethod(), template, needed, current.get()),
                current.get());
    }
}
