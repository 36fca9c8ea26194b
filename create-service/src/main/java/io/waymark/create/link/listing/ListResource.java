package io.waymark.create.link.listing;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.LinksApi.LinkList;
import io.waymark.core.input.Input;
import io.waymark.core.input.Page;
import io.waymark.create.link.LinkViews;
import io.waymark.create.storage.Cursor;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** A workspace's links. */
@Path("/api/v1/links")
@Tag(name = "Links")
public class ListResource {
    private final CurrentCaller current;
    private final LinkFinder finder;
    private final LinkViews views;

    ListResource(CurrentCaller current, LinkFinder finder, LinkViews views) {
        this.current = current;
        this.finder = finder;
        this.views = views;
    }

    /** The filters are documented as single strings, so that clients generated from an earlier release keep their types. */
    @GET
    @Requires(Permission.READ)
    @Operation(
            operationId = "listLinks",
            summary = "List links, newest first",
            description = "A filter may be repeated, as in tag=a&tag=b. A link must match them all.")
    public Uni<LinkList> list(
            @Parameter(description = "1 to 1,000.", schema = @Schema(type = SchemaType.INTEGER, defaultValue = "50"))
                    @QueryParam("limit")
                    @DefaultValue("50")
                    String limit,
            @QueryParam("cursor") @Nullable String cursor,
            @Parameter(description = "newest or oldest: which links come first.") @QueryParam("order") @Nullable
                    String order,
            @Parameter(
                            description =
                                    "A short link, or words in the code, destination, title, tags or external id.",
                            schema = @Schema(implementation = String.class))
                    @QueryParam("q")
                    List<String> searches,
            @Parameter(description = "In any letter case.", schema = @Schema(implementation = String.class))
                    @QueryParam("tag")
                    List<String> tags,
            @Parameter(
                            description = "active, disabled, expired or deleted. Without it, all but the deleted.",
                            schema = @Schema(implementation = String.class))
                    @QueryParam("status")
                    List<String> statuses,
            @Parameter(description = "The short link's domain.", schema = @Schema(implementation = String.class))
                    @QueryParam("domain")
                    List<String> domains,
            @Parameter(description = "A campaign's exact name.", schema = @Schema(implementation = String.class))
                    @QueryParam("campaign")
                    List<String> campaigns,
            @Parameter(description = "An exact external id.", schema = @Schema(implementation = String.class))
                    @QueryParam("externalId")
                    List<String> externalIds) {
        int size = Page.size(Input.parameter("limit", limit), 1_000);
        return finder.page(
                        current.get().workspace(),
                        new LinkFinder.Filters(searches, tags, statuses, domains, campaigns, externalIds),
                        Input.parameter("order", order)
                                .choice("newest", "oldest")
                                .equals("oldest"),
                        Cursor.decode(cursor),
                        size)
                .chain(page -> views.of(page.items()).map(links -> new LinkList(links, page.nextCursor())));
    }
}
