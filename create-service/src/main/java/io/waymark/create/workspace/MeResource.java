package io.waymark.create.workspace;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.core.policy.Policy;
import io.waymark.create.database.Database;
import io.waymark.create.limit.CreationLimits;
import io.waymark.create.link.Creators;
import io.waymark.create.link.Standing;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Tells callers who they are to us, and what they may do. */
@Path("/api/v1/me")
@Tag(name = "Workspaces")
public class MeResource {
    public record Me(
            String subject,
            @Schema(examples = "group:team") String workspace,
            List<String> permissions,

            @Schema(description = "Whether the policy, the sunset and moderators allow it now.")
            boolean mayCreate,

            boolean suspended,

            @Schema(description = "Null if no limit applies.", nullable = true) @Nullable
            Long dailyLinkLimit) {}

    private final CurrentCaller current;
    private final Database database;
    private final Creators creators;
    private final CreationLimits limits;

    MeResource(CurrentCaller current, Database database, Creators creators, CreationLimits limits) {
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
        return Standing.of(database, caller.workspace())
                .chain(standing ->
                        limits.dailyLimit(caller.workspace()).map(limit -> describe(caller, standing, limit)));
    }

    private Me describe(Caller caller, Standing standing, long limit) {
        return new Me(
                caller.subject(),
                caller.workspace(),
                caller.permissions().stream().sorted().map(Policy::spelling).toList(),
                creators.allows(caller) && standing.takesNewLinks(),
                standing.suspended(),
                caller.is(Caller.Trait.UNLIMITED) ? null : limit);
    }
}
