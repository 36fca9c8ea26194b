package io.waymark.create.workspace;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.limit.CreationLimits;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Any workspace, for an operator. */
@Path("/api/v1/workspaces/{id}")
@Tag(name = "Workspaces")
@Requires(Permission.OPERATE)
public class WorkspaceResource {
    private static final String ID = "user:SUBJECT, group:NAME or anonymous.";
    private static final long HIGHEST_LIMIT = 1_000_000_000_000L;

    public record Workspace(
            String id,
            long dailyLinks,
            boolean suspended,
            int takedowns,
            @Schema(nullable = true) @Nullable Instant firstLinkAt) {}

    public record WorkspaceLimit(
            @Schema(description = "Null for the default.", nullable = true, examples = "5000000") @Nullable
            Long dailyLinks) {}

    private final Database database;
    private final CreationLimits limits;

    WorkspaceResource(Database database, CreationLimits limits) {
        this.database = database;
        this.limits = limits;
    }

    @GET
    @Operation(operationId = "getWorkspace", summary = "Show a workspace's limit and record")
    public Uni<Workspace> get(@Parameter(description = ID) @PathParam("id") String id) {
        requireId(id);
        return WorkspaceState.of(database, id)
                .chain(workspaceState -> limits.dailyLimit(id)
                        .map(limit -> new Workspace(
                                id,
                                limit,
                                workspaceState.suspended(),
                                workspaceState.takedowns(),
                                workspaceState.firstLinkAt())));
    }

    @PUT
    @Path("/limit")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "setWorkspaceLimit", summary = "Set how many links a workspace may make in a day")
    public Uni<Workspace> setLimit(
            @Parameter(description = ID) @PathParam("id") String id, @Nullable WorkspaceLimit limit) {
        requireId(id);
        if (limit == null
                || (limit.dailyLinks() != null && (limit.dailyLinks() < 0 || limit.dailyLinks() > HIGHEST_LIMIT))) {
            throw new InvalidInputException(
                    "dailyLinks", "Give a number from 0 to " + HIGHEST_LIMIT + ", or null for the default.");
        }
        return limits.setOwnLimit(id, limit.dailyLinks()).chain(() -> get(id));
    }

    private static void requireId(String id) {
        if (!Input.field("id", id).requiredLine(300).matches("(user|group):.+|anonymous")) {
            throw new BadParameterException("id", "A workspace is " + ID);
        }
    }
}
