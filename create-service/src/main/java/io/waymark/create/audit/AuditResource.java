package io.waymark.create.audit;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.administration.AuditApi.RecordPage;
import io.waymark.core.input.Input;
import io.waymark.core.input.Page;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Who did what. */
@Path("/api/v1/audit")
@Tag(name = "Audit")
@Requires(Permission.ANYONE)
public class AuditResource {
    private static final String ALL = "Every workspace's. For operators, and keys with the audit scope.";

    private final CurrentCaller current;
    private final AuditLog log;

    AuditResource(CurrentCaller current, AuditLog log) {
        this.current = current;
        this.log = log;
    }

    @GET
    @Operation(operationId = "listRecordedEvents", summary = "List who did what in the workspace, newest first")
    public Uni<RecordPage> list(
            @Parameter(description = "For a link, domain/code.") @RestQuery @Nullable String subject,
            @Parameter(description = "A name or an id.") @RestQuery @Nullable String actor,
            @Parameter(description = ALL) @RestQuery boolean all,
            @RestQuery @Nullable String cursor,
            @Parameter(description = "1 to 1,000.") @RestQuery @Nullable String limit) {
        return log.page(
                workspace(all),
                Input.parameter("subject", subject).line(2_000),
                Input.parameter("actor", actor).line(300),
                Input.parameter("cursor", cursor).number(0, Long.MAX_VALUE, Long.MAX_VALUE),
                Page.size(Input.parameter("limit", limit), 1_000));
    }

    @GET
    @Path("/stream")
    @Operation(
            operationId = "streamRecordedEvents",
            summary = "Read the record in order, for a SIEM",
            description = "It skips and repeats nothing. nextCursor is never null: ask with it later for what is new.")
    public Uni<RecordPage> stream(
            @Parameter(description = ALL) @RestQuery boolean all,
            @RestQuery @Nullable String cursor,
            @Parameter(description = "1 to 1,000.") @RestQuery @Nullable String limit) {
        return log.stream(
                workspace(all),
                Input.parameter("cursor", cursor).number(0, Long.MAX_VALUE, 0),
                Page.size(Input.parameter("limit", limit), 1_000));
    }

    /** The record names people, so a key that reads links doesn't read it. */
    private @Nullable String workspace(boolean all) {
        Caller caller = current.get();
        caller.require(all || caller.isKey() ? Permission.AUDIT : Permission.READ);
        return all ? null : caller.workspace();
    }
}
