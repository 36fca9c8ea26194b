package io.waymark.contract.administration;

import io.waymark.core.link.LinkName;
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

/** Moving links to another workspace. */
@Path("/api/v1/transfers")
@Consumes(MediaType.APPLICATION_JSON)
public interface TransfersApi {
    @POST
    TransferJob start(NewTransfer transfer);

    @GET
    TransferList list();

    @GET
    @Path("{id}")
    TransferJob get(@PathParam("id") String id);

    record NewTransfer(
            @Schema(required = true, examples = "user:f682260c") @Nullable
            String from,

            @Schema(required = true, examples = "group:team") @Nullable
            String to,

            @Schema(description = "Up to 1,000. All of the workspace's, if left out.") @Nullable
            List<LinkName> links) {}

    record TransferJob(
            UUID id,
            String from,
            String to,

            @Schema(
                    description = "It is done once the stats have moved too.",
                    enumeration = {"running", "done", "failed"})
            String state,

            long moved,
            long refused,
            @Schema(description = "The first 100.") List<RefusedLink> refusals,

            @Schema(description = "Why it failed, or what it waits for.", nullable = true) @Nullable
            String detail,

            Instant createdAt,
            @Schema(nullable = true) @Nullable Instant finishedAt) {
        public boolean stillRuns() {
            return state.equals("running");
        }
    }

    record RefusedLink(String domain, String code, String detail) {}

    record TransferList(List<TransferJob> transfers) {}
}
