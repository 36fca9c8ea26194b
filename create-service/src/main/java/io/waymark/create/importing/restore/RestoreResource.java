package io.waymark.create.importing.restore;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.archive.ArchivesApi.RestoreRows;
import io.waymark.contract.archive.ArchivesApi.RestoreStart;
import io.waymark.contract.archive.ArchivesApi.RestoreStarted;
import io.waymark.contract.archive.ArchivesApi.RestoredLinks;
import io.waymark.contract.archive.FewRows;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/restores")
@Requires(Permission.OPERATE)
@Consumes(MediaType.APPLICATION_JSON)
@Tag(name = "Archives")
public class RestoreResource {
    private final Restore restore;

    RestoreResource(Restore restore) {
        this.restore = restore;
    }

    @POST
    @Operation(
            operationId = "startRestore",
            summary = "Bring back an archive's domains, and make new codes longer than any it has forgotten")
    public Uni<RestoreStarted> start(@Nullable RestoreStart request) {
        if (request == null
                || request.domains() == null
                || request.domains().stream().anyMatch(domain -> domain == null || domain.name() == null)) {
            throw new InvalidInputException("domains", "Send the list of domains from the archive's manifest.");
        }
        if (request.codeLength() < 0 || request.codeLength() >= ShortCode.MAX_GENERATED_LENGTH) {
            throw new InvalidInputException(
                    "codeLength", "It must be from 0 to " + (ShortCode.MAX_GENERATED_LENGTH - 1) + ".");
        }
        return restore.domains(request.domains())
                .chain(() -> restore.lengthenCodes(request.codeLength()))
                .map(RestoreStarted::new);
    }

    @POST
    @Path("links")
    @Operation(operationId = "restoreLinks", summary = "Bring back up to 2,000 rows of an archive, as they were")
    public Uni<RestoredLinks> links(@Nullable RestoreRows request) {
        if (request == null || request.links() == null) {
            throw FewRows.refusal();
        }
        return restore.links(request.links());
    }
}
