package io.waymark.api.access;

import com.google.common.base.Strings;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.Permission;
import io.waymark.core.url.WorkspaceHeader;
import io.waymark.platform.http.SharedPort;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Enforces {@link Requires} before a request's body is read. */
@Singleton
public final class AccessFilter {
    private final Authentication authentication;
    private final CurrentCaller current;

    AccessFilter(Authentication authentication, CurrentCaller current) {
        this.authentication = authentication;
        this.current = current;
    }

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION, nonBlocking = true)
    public Uni<Void> admit(ContainerRequestContext request, ResourceInfo resource) {
        if (SharedPort.isConsoles(resource.getResourceClass())) {
            return Uni.createFrom().voidItem();
        }
        Requires rule = ruleOf(resource);
        String authorization = request.getHeaderString("Authorization");
        String workspace = Strings.nullToEmpty(request.getHeaderString(WorkspaceHeader.NAME))
                .strip();
        Uni<Caller> caller = rule.value() == Permission.INTERNAL
                ? Uni.createFrom().item(authentication.ofService(authorization))
                : authentication.of(authorization, workspace.isEmpty() ? null : WorkspaceHeader.read(workspace));
        return caller.invoke(known -> admit(known, rule)).replaceWithVoid();
    }

    public static Requires ruleOf(ResourceInfo resource) {
        Requires onMethod = resource.getResourceMethod().getAnnotation(Requires.class);
        Requires rule =
                onMethod != null ? onMethod : resource.getResourceClass().getAnnotation(Requires.class);
        if (rule == null) {
            throw new IllegalStateException(resource.getResourceMethod() + " does not say who may call it.");
        }
        return rule;
    }

    private void admit(Caller caller, Requires rule) {
        if (!rule.orLinkSecret() || caller.linkSecret() == null) {
            caller.require(rule.value());
        }
        current.set(caller);
    }
}
