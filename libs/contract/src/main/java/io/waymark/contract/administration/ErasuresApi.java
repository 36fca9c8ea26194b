package io.waymark.contract.administration;

import io.waymark.contract.http.Deadline;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Wiping what concerns one person, in every workspace. */
@Path("/api/v1/erasures")
@Consumes(MediaType.APPLICATION_JSON)
public interface ErasuresApi {
    @POST
    @Path("dry-run")
    @Deadline(seconds = 60)
    ErasurePreview dryRun(NewErasure erasure);

    @POST
    @Deadline(seconds = 60)
    ErasureJob start(NewErasure erasure);

    @GET
    ErasureList list();

    @GET
    @Path("{id}")
    ErasureJob get(@PathParam("id") String id);

    @Schema(
            description = "Give one of externalId, text and account.",
            examples = "{\"externalId\": \"customer-1042\", \"expectedLinks\": 1}")
    record NewErasure(
            @Schema(examples = "customer-1042") @Nullable String externalId,

            @Schema(description = "In any present or past destination, in any letter case, percent-encoded or not.")
            @Nullable
            String text,

            @Schema(description = "A person's id, username or e-mail address.") @Nullable
            String account,

            @Schema(description = "The dry run's count of links. Needed to start.") @Nullable
            Long expectedLinks) {}

    record ErasurePreview(
            long links,
            long workspaces,
            @Schema(description = "Up to 20.") List<String> examples,
            StillHeld stillHeld) {}

    record ErasureJob(
            UUID id,

            @Schema(enumeration = {"externalId", "text", "account"})
            String kind,

            @Schema(enumeration = {"running", "done"}) String state,
            long links,
            long wiped,
            @Schema(description = "How many were removed.") long rawClicks,
            StillHeld stillHeld,
            Instant createdAt,
            @Schema(nullable = true) @Nullable Instant finishedAt) {}

    @Schema(description = "What an erasure can't reach.")
    record StillHeld(
            @Schema(
                    description = "Archives, exports and backups made from then until the erasure hold these links.",
                    nullable = true)
            @Nullable
            Instant copiesSince,

            @Schema(description = "How many destinations stay as takedown evidence.")
            long takedownEvidence,

            @Schema(description = "The longest that evidence is kept.")
            long evidenceDays,

            List<String> notes) {}

    record ErasureList(List<ErasureJob> erasures) {}
}
