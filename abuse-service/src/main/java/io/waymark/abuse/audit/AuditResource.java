package io.waymark.abuse.audit;

import io.waymark.abuse.input.Limits;
import io.waymark.api.access.Requires;
import io.waymark.contract.abuse.ModerationApi.AuditEvent;
import io.waymark.contract.abuse.ModerationApi.AuditPage;
import io.waymark.contract.access.Permission;
import io.waymark.core.input.Input;
import io.waymark.core.input.Page;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/audit")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class AuditResource {

    private final AuditLog log;

    AuditResource(AuditLog log) {
        this.log = log;
    }

    @GET
    @Operation(operationId = "listAuditEvents", summary = "List the audit log, newest first")
    public AuditPage list(
            @RestQuery @Nullable String subject,
            @RestQuery @Nullable Long cursor,
            @RestQuery @DefaultValue("100") int limit) {
        Page<AuditEvent> page = log.page(
                cursor, Limits.pageSize(limit), Input.field("subject", subject).text(Limits.LONGEST_TEXT));
        return new AuditPage(page.items(), page.nextCursor());
    }
}
