package io.waymark.create.restore;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkRow;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/restores")
@Requires(Permission.OPERATE)
@Consumes(MediaType.APPLICATION_JSON)
@Tag(name = "Archives")
public class RestoreResource {
    private static final int LONGEST_CODE = 20;

    /** From the manifest's {@code site}. */
    public record RestoreStart(
            @Schema(examples = "7") int codeLength,
            @Nullable List<RestoredDomain> domains) {}

    /** A null workspace means that all may use the domain. */
    public record RestoredDomain(
            String name,
            @Nullable String workspace,
            @Nullable String homeUrl,
            @Nullable String notFoundUrl) {}

    /** The length of generated codes from now on. */
    public record RestoreStarted(int codeLength) {}

    /** Lines of the archive's table. */
    public record RestoreRows(
            @JsonDeserialize(using = FewRows.class) @Nullable
            List<LinkRow> links) {}

    /**
     * What became of the rows.
     *
     * @param withdrawn were there, and have now been wiped or taken down as in the archive
     * @param conflicts codes that another link has taken since, which is left alone
     */
    public record RestoredLinks(long restored, long withdrawn, long unchanged, List<String> conflicts) {}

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
        if (request.codeLength() < 0 || request.codeLength() >= LONGEST_CODE) {
            throw new InvalidInputException("codeLength", "It must be from 0 to " + (LONGEST_CODE - 1) + ".");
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
