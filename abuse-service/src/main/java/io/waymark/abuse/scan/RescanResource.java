package io.waymark.abuse.scan;

import io.waymark.abuse.audit.AuditLog;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.abuse.ListsApi.RescanState;
import io.waymark.contract.access.Permission;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path("/api/v1/abuse/rescan")
@Tag(name = "Lists")
@Requires(Permission.MODERATE)
public class RescanResource {
    private final Rescans rescans;
    private final AuditLog audit;
    private final CurrentCaller caller;

    RescanResource(Rescans rescans, AuditLog audit, CurrentCaller caller) {
        this.rescans = rescans;
        this.audit = audit;
        this.caller = caller;
    }

    @GET
    @Operation(operationId = "getRescan", summary = "Show how far the rescan of all links has got")
    public RescanState state() {
        return rescans.state();
    }

    @POST
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "A pass starts when the present one ends.")
    @Operation(operationId = "requestRescan", summary = "Check all links against the lists again")
    public RescanState request() {
        rescans.request();
        audit.add(caller.get().subject(), "rescan", "all links", "");
        return rescans.state();
    }
}
