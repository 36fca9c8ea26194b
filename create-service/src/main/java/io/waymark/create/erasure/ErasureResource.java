package io.waymark.create.erasure;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.administration.ErasuresApi.ErasureJob;
import io.waymark.contract.administration.ErasuresApi.ErasureList;
import io.waymark.contract.administration.ErasuresApi.ErasurePreview;
import io.waymark.contract.administration.ErasuresApi.NewErasure;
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

/** Wiping what concerns one person, in every workspace. No API key can: it takes an operator who is signed in. */
@Path("/api/v1/erasures")
@Tag(name = "Erasure")
@Requires(Permission.OPERATE)
public class ErasureResource {
    private final CurrentCaller current;
    private final Erasures erasures;

    ErasureResource(CurrentCaller current, Erasures erasures) {
        this.current = current;
        this.erasures = erasures;
    }

    @POST
    @Path("/dry-run")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "previewErasure", summary = "Count the links that an erasure would wipe")
    public ErasurePreview dryRun(@Nullable NewErasure request) {
        return erasures.dryRun(current.get(), StrictJson.requireBody(request));
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "The job. It survives restarts; ask for it to see its progress.")
    @Operation(
            operationId = "startErasure",
            summary = "Wipe links and their raw clicks, or a person's account",
            description = "409 unless expectedLinks is the number of links that match.")
    public ErasureJob start(@Nullable NewErasure request) {
        return erasures.start(current.get(), StrictJson.requireBody(request));
    }

    @GET
    @Operation(operationId = "listErasures", summary = "List the latest erasures")
    public ErasureList list() {
        return new ErasureList(erasures.newest());
    }

    @GET
    @Path("/{id}")
    @Operation(operationId = "getErasure", summary = "Show an erasure's progress, and what still holds its data")
    public ErasureJob get(@RestPath UUID id) {
        return erasures.require(id);
    }
}
