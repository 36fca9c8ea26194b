package io.waymark.abuse.report;

import io.waymark.abuse.audit.AuditLog;
import io.waymark.abuse.database.Storable;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Rulings;
import io.waymark.abuse.link.StoredLink;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.ProblemType;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/appeals")
@Tag(name = "Reports")
@Requires(value = Permission.MANAGE, orLinkSecret = true)
public class AppealResource {
    public record NewAppeal(
            @Schema(required = true, examples = "go.example") @Nullable
            String domain,

            @Schema(required = true, examples = "Ab3dE9x") @Nullable
            String code,

            @Schema(required = true, examples = "The site was cleaned up yesterday.") @Nullable
            String message) {}

    private final Cases cases;
    private final Links links;
    private final Rulings rulings;
    private final AuditLog audit;
    private final CurrentCaller caller;

    AppealResource(Cases cases, Links links, Rulings rulings, AuditLog audit, CurrentCaller caller) {
        this.cases = cases;
        this.links = links;
        this.rulings = rulings;
        this.audit = audit;
        this.caller = caller;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "The link is in the moderators' queue.")
    @Operation(operationId = "appealTakedown", summary = "Ask the moderators to restore one's own link")
    public ReportResource.Received appeal(@Nullable NewAppeal body) {
        NewAppeal appeal = Storable.body(body);
        String message = Storable.required("message", appeal.message());
        StoredLink link =
                links.require(Storable.required("domain", appeal.domain()), Storable.required("code", appeal.code()));
        rulings.requireOwner(caller.get(), link);
        if (!link.isTakenDown()) {
            throw ProblemType.CONFLICT
                    .with("The link has not been taken down, so there is nothing to appeal.")
                    .exception();
        }
        // The log is kept for good, and nothing limits how often an owner rewords an appeal.
        if (cases.appeal(link.name(), link.withoutDestination(message))) {
            audit.add(caller.get().subject(), "appeal", link.name().toString(), "");
        }
        return new ReportResource.Received("received");
    }
}
