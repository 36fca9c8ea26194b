package io.waymark.contract.link;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A workspace's campaigns. */
@Path("/api/v1/campaigns")
@Consumes(MediaType.APPLICATION_JSON)
public interface CampaignsApi {
    @GET
    CampaignList list(@QueryParam("cursor") @Nullable String cursor);

    @GET
    @Path("{campaign}")
    Campaign get(@PathParam("campaign") String campaign);

    @POST
    @Path("{campaign}/{action}")
    CampaignJob start(@PathParam("campaign") String campaign, @PathParam("action") String action);

    @GET
    @Path("{campaign}/jobs")
    CampaignJobList jobs(@PathParam("campaign") String campaign);

    record CampaignList(
            List<Campaign> campaigns,
            @Schema(nullable = true) @Nullable String nextCursor) {}

    record CampaignJobList(List<CampaignJob> jobs) {}

    /** {@code links} counts all that were made in it, deleted ones too. */
    record Campaign(String name, long links, Instant createdAt) {}

    /** How far an action on a campaign has come. */
    record CampaignJob(
            UUID id,
            String campaign,

            @Schema(enumeration = {"disable", "enable", "expire", "delete"})
            String action,

            @Schema(enumeration = {"running", "done", "failed"})
            String state,

            @Schema(description = "The campaign's links when the job began.")
            long total,

            long processed,

            @Schema(description = "Those of the processed that were not so already.")
            long changed,

            @Schema(description = "Why it failed.", nullable = true) @Nullable
            String detail,

            Instant createdAt,
            @Schema(nullable = true) @Nullable Instant finishedAt) {}
}
