package io.waymark.analytics.stats;

import io.waymark.analytics.link.LinkDirectory;
import io.waymark.analytics.parameter.Output;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.stats.SharesApi;
import io.waymark.contract.stats.Stats;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.CampaignStats;
import io.waymark.contract.stats.StatsApi.LinkStats;
import io.waymark.contract.stats.StatsApi.Ranking;
import io.waymark.core.input.Input;
import io.waymark.core.link.LinkName;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/stats")
@Requires(Permission.READ)
@Produces({MediaType.APPLICATION_JSON, Output.CSV})
@Tag(name = "Stats")
public class StatsResource {
    private static final String JSON = MediaType.APPLICATION_JSON;

    private final Dashboard dashboard;
    private final TopLinks topLinks;
    private final LinkDirectory directory;
    private final CurrentCaller caller;
    private final Clock clock;

    StatsResource(Dashboard dashboard, TopLinks topLinks, LinkDirectory directory, CurrentCaller caller, Clock clock) {
        this.dashboard = dashboard;
        this.topLinks = topLinks;
        this.directory = directory;
        this.caller = caller;
        this.clock = clock;
    }

    @GET
    @Path("links/{domain}/{code}")
    @Operation(operationId = "getLinkStats", summary = "Read a link's clicks")
    @APIResponse(
            responseCode = "200",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = LinkStats.class)))
    public Response link(
            @RestPath String domain, @RestPath String code, @BeanParam StatsQuery query, @BeanParam Output output) {
        LinkName name = new LinkName(
                directory.domainOf(domain), Input.parameter("code", code).key());
        LinkStats stats = dashboard.link(workspace(), name, query.selection(clock.instant()));
        return output.respond(stats, "link-stats", csv -> StatsCsv.write(stats, csv));
    }

    @GET
    @Path("campaigns/{campaign}")
    @Operation(operationId = "getCampaignStats", summary = "Read a campaign's clicks")
    @APIResponse(
            responseCode = "200",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = CampaignStats.class)))
    public Response campaign(@RestPath String campaign, @BeanParam StatsQuery query, @BeanParam Output output) {
        CampaignStats stats = dashboard.campaign(
                workspace(), Input.parameter("campaign", campaign).key(), query.selection(clock.instant()));
        return output.respond(
                stats,
                "campaign-stats",
                csv -> StatsCsv.write(stats.stats(), stats.links(), stats.linksClicked(), csv));
    }

    @GET
    @Path("tags/{tag}")
    @Operation(operationId = "getTagStats", summary = "Read the clicks of the links that have a tag now")
    @APIResponse(
            responseCode = "200",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = StatsApi.TagStats.class)))
    public Response tag(@RestPath String tag, @BeanParam StatsQuery query, @BeanParam Output output) {
        StatsApi.TagStats stats =
                dashboard.tag(workspace(), Input.parameter("tag", tag).key(), query.selection(clock.instant()));
        return output.respond(
                stats, "tag-stats", csv -> StatsCsv.write(stats.stats(), stats.links(), stats.linksClicked(), csv));
    }

    @GET
    @Path("shared/{secret}")
    @Requires(Permission.ANYONE)
    @Operation(
            operationId = "getSharedStats",
            summary = "Read figures that were shared",
            description = "The secret is the last part of the share's url.")
    @APIResponse(
            responseCode = "200",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = SharesApi.SharedStats.class)))
    public Response shared(@RestPath String secret, @BeanParam StatsQuery query, @BeanParam Output output) {
        SharesApi.SharedStats stats =
                dashboard.shared(Input.parameter("secret", secret).key(), query.selection(clock.instant()));
        return output.respond(stats, "shared-stats", csv -> StatsCsv.write(stats.stats(), csv));
    }

    @GET
    @Path("domains/{domain}")
    @Operation(operationId = "getDomainStats", summary = "Read the clicks of this workspace's links on a domain")
    @APIResponse(
            responseCode = "200",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = Stats.class)))
    public Response domain(@RestPath String domain, @BeanParam StatsQuery query, @BeanParam Output output) {
        Stats stats = dashboard.of(
                new Scope(workspace(), null, directory.domainOf(domain)), query.selection(clock.instant()));
        return output.respond(stats, "domain-stats", csv -> StatsCsv.write(stats, csv));
    }

    @GET
    @Path("workspace")
    @Operation(operationId = "getWorkspaceStats", summary = "Read the clicks of all this workspace's links")
    @APIResponse(
            responseCode = "200",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = Stats.class)))
    public Response wholeWorkspace(@BeanParam StatsQuery query, @BeanParam Output output) {
        Stats stats = dashboard.of(new Scope(workspace(), null, null), query.selection(clock.instant()));
        return output.respond(stats, "workspace-stats", csv -> StatsCsv.write(stats, csv));
    }

    @GET
    @Path("top")
    @Operation(operationId = "listTopLinks", summary = "List the links that people clicked most")
    @APIResponse(
            responseCode = "200",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = Ranking.class)))
    public Response top(
            @RestQuery @Nullable String campaign,
            @RestQuery @Nullable String domain,
            @RestQuery @Parameter(description = "Up to 100.", example = "10") @Nullable String limit,
            @BeanParam StatsQuery query,
            @BeanParam Output output) {
        Scope scope = new Scope(
                workspace(),
                campaign == null || campaign.isEmpty()
                        ? null
                        : Input.parameter("campaign", campaign).key(),
                domain == null || domain.isEmpty() ? null : directory.domainOf(domain));
        Ranking ranking = topLinks.of(
                scope,
                query.selection(clock.instant()),
                Input.parameter("limit", limit).number(1, 100, 10));
        return output.respond(ranking, "top-links", csv -> StatsCsv.write(ranking, csv));
    }

    private String workspace() {
        return caller.get().workspace();
    }
}
