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
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/audit")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class AuditResource {
    private final AuditLog log;
    private final PeoplesNames people;

    AuditResource(AuditLog log, PeoplesNames people) {
        this.people = people;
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
        Set<String> ids = page.items().stream()
                .flatMap(event -> Stream.of(event.actor(), event.subject()))
                .collect(Collectors.toSet());
        Map<String, String> names = people.of(ids);
        return new AuditPage(
                page.items().stream()
                        .map(event -> new AuditEvent(
                                event.id(),
                                event.at(),
                                event.actor(),
                                names.get(event.actor()),
                                event.action(),
                                event.subject(),
                                names.get(event.subject()),
                                event.detail()))
                        .toList(),
                page.nextCursor());
    }
}
