package io.waymark.contract.administration;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Who did what. */
@Path("/api/v1/audit")
public interface AuditApi {
    @GET
    RecordPage list(
            @QueryParam("subject") @Nullable String subject,
            @QueryParam("actor") @Nullable String actor,
            @QueryParam("all") boolean all,
            @QueryParam("cursor") @Nullable String cursor);

    @GET
    @Path("stream")
    RecordPage stream(@QueryParam("all") boolean all, @QueryParam("cursor") @Nullable String cursor);

    record RecordedEvent(
            long id,
            Instant at,
            String workspace,

            @Schema(description = "The person's or key's name at the time, or the part of Waymark that acted.")
            String actor,

            String actorId,
            @Schema(examples = "link.changed") String action,

            @Schema(description = "domain/code, a campaign, a domain, or the id of a key, an account or a team.")
            String subject,

            @Schema(description = "The subject's present name, where it is an id.", nullable = true) @Nullable
            String subjectName,

            String detail) {}

    record RecordPage(
            List<RecordedEvent> events,
            @Schema(nullable = true) @Nullable String nextCursor) {}
}
