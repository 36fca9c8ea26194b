package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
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

    @PATCH
    @Path("{campaign}")
    Campaign edit(@PathParam("campaign") String campaign, CampaignChange change);

    @POST
    @Path("{campaign}/{action}")
    CampaignJob start(@PathParam("campaign") String campaign, @PathParam("action") String action);

    @GET
    @Path("{campaign}/jobs")
    CampaignJobList jobs(@PathParam("campaign") String campaign);

    @GET
    @Path("{campaign}/jobs/{id}")
    CampaignJob job(@PathParam("campaign") String campaign, @PathParam("id") String id);

    record CampaignList(
            List<Campaign> campaigns,
            @Schema(nullable = true) @Nullable String nextCursor) {}

    record CampaignJobList(List<CampaignJob> jobs) {}

    /** {@code links} counts all that were made in it, deleted ones too. */
    record Campaign(
            String name,
            long links,
            Instant createdAt,

            @Schema(description = "For how many days after a link expires its externalId is kept.")
            int graceDays,

            @Schema(
                    enumeration = {"active", "disabled", "ended"},
                    description = "Active while any link is. Not in a list.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            String state) {
        public boolean hasEnded() {
            return "ended".equals(state);
        }
    }

    record CampaignChange(
            @Schema(required = true, description = "0 to 90.", examples = "30") @Nullable
            Integer graceDays) {}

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
