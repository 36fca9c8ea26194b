package io.waymark.create.workspace;

import com.google.common.base.Strings;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.AccessApi.ListedWorkspace;
import io.waymark.contract.access.AccessApi.WorkspaceList;
import io.waymark.contract.access.Permission;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Page;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.audit.Names;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.limit.CreationLimits;
import io.waymark.create.workspace.limit.WorkspaceRow;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Any workspace, for an operator. */
@Path("/api/v1/workspaces")
@Tag(name = "Workspaces")
@Requires(Permission.OPERATE)
public class WorkspaceResource {
    private static final String ID = WorkspaceIds.FORMS;
    private static final int PAGE = 100;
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
    private final Names names;
    private final CurrentCaller current;

    WorkspaceResource(Database database, CreationLimits limits, Names names, CurrentCaller current) {
        this.names = names;
        this.current = current;
        this.database = database;
        this.limits = limits;
    }

    @GET
    @Operation(operationId = "listWorkspaces", summary = "List the teams, and the workspaces that have had a link")
    public Uni<WorkspaceList> list(
            @Parameter(description = "Text in the id or the name.") @RestQuery @Nullable String q,
            @RestQuery @Nullable String cursor) {
        String text = Input.parameter("q", q).text(300).toLowerCase(Locale.ROOT);
        return database.readEntities(() -> WorkspaceRow.after(Strings.nullToEmpty(cursor), text, PAGE + 1))
                .map(rows -> Page.of(rows, PAGE, row -> row.id))
                .chain(page -> names.of(page.items().stream().map(row -> row.id))
                        .map(known -> new WorkspaceList(
                                page.items().stream()
                                        .map(row -> new ListedWorkspace(
                                                row.id, known.get(row.id), row.suspendedAt != null, row.firstLinkAt))
                                        .toList(),
                                page.nextCursor())));
    }

    @GET
    @Path("/{id}")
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
    @Path("/{id}/limit")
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
        return limits.setOwnLimit(current.get(), id, limit.dailyLinks()).chain(() -> get(id));
    }

    private static void requireId(String id) {
        WorkspaceIds.checked(Input.parameter("id", id));
    }
}
