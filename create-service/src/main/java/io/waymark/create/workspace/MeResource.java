package io.waymark.create.workspace;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.AccessApi.Me;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Trait;
import io.waymark.core.policy.Policy;
import io.waymark.create.audit.Names;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.limit.CreationLimits;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Tells callers who they are to us, and what they may do. */
@Path("/api/v1/me")
@Tag(name = "Workspaces")
public class MeResource {
    private final CurrentCaller current;
    private final Database database;
    private final CreationPolicy creators;
    private final CreationLimits limits;
    private final Names names;

    MeResource(CurrentCaller current, Database database, CreationPolicy creators, CreationLimits limits, Names names) {
        this.names = names;
        this.current = current;
        this.database = database;
        this.creators = creators;
        this.limits = limits;
    }

    @GET
    @Requires(Permission.ANYONE)
    @Operation(operationId = "getMe", summary = "Show the caller, the workspace and what may be done there")
    public Uni<Me> get() {
        Caller caller = current.get();
        if (caller.isAnonymous()) {
            caller.require(Permission.READ);
        }
        return WorkspaceState.of(database, caller.workspace())
                .chain(workspaceState -> limits.dailyLimit(caller.workspace())
                        .chain(limit -> names.of(Stream.of(caller.subject()))
                                .map(known -> describe(
                                        caller,
                                        known.getOrDefault(caller.subject(), caller.subject()),
                                        workspaceState,
                                        limit))));
    }

    private Me describe(Caller caller, String name, WorkspaceState workspaceState, long limit) {
        return new Me(
                caller.subject(),
                name,
                caller.workspace(),
                caller.permissions().stream().sorted().map(Policy::spelling).toList(),
                creators.allows(caller) && workspaceState.takesNewLinks(),
                caller.may(Permission.CREATE) ? creators.whatIsMissing(caller) : null,
                workspaceState.suspended(),
                caller.is(Trait.UNLIMITED) ? null : limit);
    }
}
