package io.waymark.create.listing;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.url.Destination;
import io.waymark.core.url.DomainName;
import io.waymark.create.database.Database;
import io.waymark.create.link.LinkFields;
import io.waymark.create.link.LinkView;
import io.waymark.create.link.LinkViews;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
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
    public record LinkList(
            List<LinkView> links,

            @Schema(description = "Null on the last page.", nullable = true) @Nullable
            String nextCursor) {}

    private final CurrentCaller current;
    private final Database database;
    private final LinkViews views;
    private final Clock clock;

    ListResource(CurrentCaller current, Database database, LinkViews views, Clock clock) {
        this.current = current;
        this.database = database;
        this.views = views;
        this.clock = clock;
    }

    @GET
    @Requires(Permission.READ)
    @Operation(operationId = "listLinks", summary = "List links, newest first")
    public Uni<LinkList> list(
            @Parameter(description = "1 to 1,000.", schema = @Schema(type = SchemaType.INTEGER, defaultValue = "50"))
                    @QueryParam("limit")
                    @DefaultValue("50")
                    String limit,
            @QueryParam("cursor") @Nullable String cursor,
            @Parameter(description = "Text in the code, destination, title, tags or external id.")
                    @QueryParam("q")
                    @Nullable
                    String q,
            @QueryParam("tag") @Nullable String tag,
            @Parameter(description = "active, disabled, expired or deleted. Without it, all but the deleted.")
                    @QueryParam("status")
                    @Nullable
                    String status,
            @QueryParam("domain") @Nullable String domain,
            @QueryParam("campaign") @Nullable String campaign,
            @QueryParam("externalId") @Nullable String externalId) {
        int size = Cursor.pageSize(limit);
        LinkQuery query = new LinkQuery(current.get().workspace())
                .after(Cursor.decode(cursor))
                .search(parameter("q", q, String::strip))
                .tag(parameter("tag", tag, Function.identity()))
                .status(parameter("status", status, LinkStatus::parse), clock.instant())
                .domain(parameter("domain", domain, DomainName::normalize))
                .campaign(parameter("campaign", campaign, Function.identity()))
                .externalId(parameter("externalId", externalId, Function.identity()));
        return database.read(client -> query.page(client, size))
                .map(page -> new LinkList(page.items().stream().map(views::of).toList(), page.nextCursor()));
    }

    private static <T> @Nullable T parameter(String name, @Nullable String sent, Function<String, T> reader) {
        try {
            String text = LinkFields.text(name, sent, Destination.MAX_BYTES);
            return text == null ? null : reader.apply(text);
        } catch (InvalidInputException invalid) {
            throw ProblemType.BAD_PARAMETER.at(name, invalid.detail()).exception();
        }
    }
}
