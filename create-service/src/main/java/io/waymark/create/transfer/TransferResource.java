package io.waymark.create.transfer;

import io.vertx.core.http.HttpServerRequest;
import io.waymark.api.access.Authentication;
import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.administration.TransfersApi.NewTransfer;
import io.waymark.contract.administration.TransfersApi.TransferJob;
import io.waymark.contract.administration.TransfersApi.TransferList;
import io.waymark.contract.problem.ProblemType;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Moving links, with their history and stats, to another workspace. */
@Path("/api/v1/transfers")
@Tag(name = "Workspaces")
@Requires(Permission.ADMINISTER)
public class TransferResource {
    private final CurrentCaller current;
    private final Authentication authentication;
    private final Transfers transfers;

    TransferResource(CurrentCaller current, Authentication authentication, Transfers transfers) {
        this.current = current;
        this.authentication = authentication;
        this.transfers = transfers;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "The job. It survives restarts; ask for it to see its progress.")
    @Operation(
            operationId = "startTransfer",
            summary = "Move links to another workspace",
            description =
                    "For an operator, or an owner of the source who can edit the target. A link whose domain the target can't use is refused, and stays.")
    public TransferJob start(@Nullable NewTransfer request, HttpServerRequest http) {
        return transfers.start(
                current.get(),
                workspace -> callerIn(workspace, http.getHeader("Authorization")),
                StrictJson.requireBody(request));
    }

    @GET
    @Operation(
            operationId = "listTransfers",
            summary = "List the caller's latest transfers, or for an operator everyone's")
    public TransferList list() {
        return new TransferList(transfers.newest(current.get()));
    }

    @GET
    @Path("/{id}")
    @Operation(operationId = "getTransfer", summary = "Show a transfer's progress")
    public TransferJob get(@RestPath UUID id) {
        return transfers.require(current.get(), id);
    }

    private Caller callerIn(String workspace, String authorization) {
        String header = workspace.startsWith("user:") ? null : workspace.replaceFirst("^group:", "");
        Caller member = authentication.of(authorization, header).await().indefinitely();
        ProblemType.FORBIDDEN.throwIf(
                !member.workspace().equals(workspace), "Only an operator can move links to or from " + workspace + ".");
        return member;
    }
}
