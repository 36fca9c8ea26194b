package io.waymark.create.campaign;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.CampaignsApi;
import io.waymark.contract.link.CampaignsApi.Campaign;
import io.waymark.contract.link.CampaignsApi.CampaignJob;
import io.waymark.contract.link.CampaignsApi.CampaignJobList;
import io.waymark.contract.link.CampaignsApi.CampaignList;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.Page;
import io.waymark.create.link.Redaction;
import io.waymark.create.storage.Cursor;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** A workspace's campaigns, and actions on all links of one. */
@Path("/api/v1/campaigns")
@Tag(name = "Campaigns")
@Requires(Permission.READ)
public class CampaignResource {
    /** All of a job but the campaign's size. */
    private static final List<String> RECEIPT =
            List.of("id", "campaign", "action", "state", "detail", "createdAt", "finishedAt");

    private final CurrentCaller current;
    private final Campaigns campaigns;
    private final CampaignJobs jobs;
    private final Redaction redaction;

    CampaignResource(CurrentCaller current, Campaigns campaigns, CampaignJobs jobs, Redaction redaction) {
        this.current = current;
        this.campaigns = campaigns;
        this.jobs = jobs;
        this.redaction = redaction;
    }

    @GET
    @Operation(operationId = "listCampaigns", summary = "List campaigns, newest first")
    public Uni<CampaignList> list(
            @Parameter(description = "1 to 1,000.", schema = @Schema(type = SchemaType.INTEGER, defaultValue = "50"))
                    @QueryParam("limit")
                    @DefaultValue("50")
                    String limit,
            @QueryParam("cursor") @Nullable String cursor) {
        return campaigns
                .list(
                        current.get().workspace(),
                        Cursor.decode(cursor),
                        Page.size(Input.parameter("limit", limit), 1_000))
                .map(page -> new CampaignList(page.items(), page.nextCursor()));
    }

    @GET
    @Path("/{campaign}")
    @Operation(operationId = "getCampaign", summary = "Get a campaign")
    public Uni<Campaign> get(@PathParam("campaign") String name) {
        String workspace = current.get().workspace();
        return campaigns.require(workspace, name).chain(campaign -> campaigns.withState(workspace, campaign));
    }

    @PATCH
    @Path("/{campaign}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Requires(Permission.MANAGE)
    @Operation(
            operationId = "editCampaign",
            summary = "Keep a campaign's recipients for some days after its links expire",
            description = "A per-recipient link's destination is wiped as it expires, whatever the grace.")
    public Uni<Campaign> edit(@PathParam("campaign") String name, CampaignsApi.@Nullable CampaignChange change) {
        Caller caller = current.get();
        caller.require(Permission.READ);
        return campaigns
                .require(caller.workspace(), name)
                .chain(campaign -> campaigns.setGrace(
                        caller, campaign, StrictJson.requireBody(change).graceDays()));
    }

    @POST
    @Path("/{campaign}/{action}")
    @Requires(Permission.MANAGE)
    @Operation(operationId = "startCampaignJob", summary = "Disable, enable, expire or delete all links of a campaign")
    @ResponseStatus(202)
    @APIResponse(
            responseCode = "202",
            description = "The job. It survives restarts; ask for it to see its progress.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = CampaignJob.class)))
    public Uni<Object> start(
            @PathParam("campaign") String name,
            @Parameter(schema = @Schema(enumeration = {"disable", "enable", "expire", "delete"})) @PathParam("action")
                    String actionName) {
        CampaignAction action = CampaignAction.named(actionName)
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("A campaign's actions are disable, enable, expire and delete.")
                        .exception());
        Caller caller = current.get();
        return campaigns
                .require(caller.workspace(), name)
                .chain(campaign -> action == CampaignAction.ENABLE
                        ? campaigns.withState(caller.workspace(), campaign)
                        : Uni.createFrom().item(campaign))
                .invoke(campaign -> ProblemType.CONFLICT.throwIf(
                        campaign.hasEnded(), "The campaign's links have ended, so none can be enabled."))
                .chain(campaign -> jobs.start(caller, campaign, action))
                .map(job -> Redaction.appliesTo(caller) ? redaction.keeping(RECEIPT, job) : job);
    }

    @GET
    @Path("/{campaign}/jobs")
    @Operation(operationId = "listCampaignJobs", summary = "List a campaign's jobs of the last 30 days, newest first")
    public Uni<CampaignJobList> jobs(@PathParam("campaign") String name) {
        String workspace = current.get().workspace();
        return campaigns
                .require(workspace, name)
                .chain(() -> jobs.newest(workspace, name))
                .map(CampaignJobList::new);
    }

    @GET
    @Path("/{campaign}/jobs/{id}")
    @Operation(operationId = "getCampaignJob", summary = "Show a job's progress")
    public Uni<CampaignJob> job(@PathParam("campaign") String name, @PathParam("id") UUID id) {
        String workspace = current.get().workspace();
        return campaigns.require(workspace, name).chain(() -> jobs.require(workspace, name, id));
    }
}
