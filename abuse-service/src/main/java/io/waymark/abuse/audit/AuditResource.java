package io.waymark.abuse.audit;

import io.waymark.abuse.database.Paging;
import io.waymark.abuse.database.Storable;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/audit")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class AuditResource {
    public record AuditPage(
            List<AuditLog.AuditEvent> events, @Nullable String nextCursor) {}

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
        Paging page = Paging.of(cursor, limit);
        List<AuditLog.AuditEvent> events = log.page(page, Storable.optional("subject", subject));
        return new AuditPage(events, page.next(events, AuditLog.AuditEvent::id));
    }
}
