package io.waymark.analytics.campaign;

import io.waymark.analytics.parameter.Output;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.stats.StatsApi.ClickedLink;
import io.waymark.contract.stats.StatsApi.ClickedLinkPage;
import io.waymark.core.input.Input;
import io.waymark.core.input.Page;
import io.waymark.tabular.CsvWriter;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/stats/campaigns/{campaign}/clicked")
@Requires(Permission.READ)
@Tag(name = "Stats")
public class ClickedLinksResource {
    private static final int LARGEST_PAGE = 1_000;

    private final ClickedLinks clicked;
    private final CurrentCaller caller;

    ClickedLinksResource(ClickedLinks clicked, CurrentCaller caller) {
        this.clicked = clicked;
        this.caller = caller;
    }

    @GET
    @Produces({MediaType.APPLICATION_JSON, Output.CSV})
    @Operation(
            operationId = "listClickedLinks",
            summary = "List the links of a campaign that people clicked",
            description = "A link appears at its first click. As CSV, the answer is everything after the cursor.")
    @APIResponse(
            responseCode = "200",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ClickedLinkPage.class)))
    public Response list(
            @RestPath String campaign,
            @RestQuery @Parameter(description = "An earlier answer's nextCursor.") @Nullable String cursor,
            @RestQuery @Parameter(description = "Up to 1,000.", example = "100") @Nullable String limit,
            @BeanParam Output output) {
        String workspace = caller.get().workspace();
        long after = Input.parameter("cursor", cursor).number(0, Long.MAX_VALUE, 0);
        long size = Page.size(Input.parameter("limit", limit), LARGEST_PAGE);
        ClickedLinkPage first =
                clicked.after(workspace, Input.parameter("campaign", campaign).key(), after, size);
        return output.respond(first, "clicked-links", csv -> {
            csv.row("domain", "code", "shortUrl", "externalId", "clicks", "firstClickAt", "lastClickAt");
            ClickedLinkPage page = first;
            write(page, csv);
            while (page.more()) {
                page = clicked.after(workspace, campaign, Long.parseLong(page.nextCursor()), LARGEST_PAGE);
                write(page, csv);
            }
        });
    }

    private static void write(ClickedLinkPage page, CsvWriter csv) {
        for (ClickedLink link : page.links()) {
            csv.row(
                    link.domain(),
                    link.code(),
                    link.shortUrl(),
                    CsvWriter.senderId(link.externalId()),
                    link.clicks(),
                    link.firstClickAt(),
                    link.lastClickAt());
        }
    }
}
