package io.waymark.create.link.listing;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.LinksApi.LinkList;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Page;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.url.Destination;
import io.waymark.core.url.DomainName;
import io.waymark.create.link.LinkViews;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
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
    private static final int MOST_REPEATS = 20;

    private final CurrentCaller current;
    private final Database database;
    private final Search search;
    private final LinkViews views;
    private final Clock clock;

    ListResource(CurrentCaller current, Database database, Search search, LinkViews views, Clock clock) {
        this.current = current;
        this.database = database;
        this.search = search;
        this.views = views;
        this.clock = clock;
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
        String workspace = current.get().workspace();
        List<SearchText> texts = values("q", searches, SearchText::new);
        LinkQuery query = new LinkQuery(workspace)
                .after(Cursor.decode(cursor))
                .tags(values("tag", tags, Function.identity()))
                .statuses(values("status", statuses, LinkStatus::parse), clock.instant());
        values("domain", domains, DomainName::normalize).forEach(query::domain);
        values("campaign", campaigns, Function.identity()).forEach(query::campaign);
        values("externalId", externalIds, Function.identity()).forEach(query::externalId);
        return database.read(client -> search.filters(client, workspace, texts, query.isNarrow())
                        .chain(filters -> query.matching(filters).page(client, size)))
                .chain(page -> views.of(page.items()).map(links -> new LinkList(links, page.nextCursor())));
    }

    /** A filter's distinct values. An empty one is left out. */
    private static <T> List<T> values(String name, List<String> sent, Function<String, T> reader) {
        if (sent.size() > MOST_REPEATS) {
            throw new BadParameterException(name, "Give this filter " + MOST_REPEATS + " times at most.");
        }
        try {
            return sent.stream()
                    .flatMap(value -> Stream.ofNullable(Input.field(name, value).line(Destination.MAX_BYTES)))
                    .map(reader)
                    .distinct()
                    .toList();
        } catch (InvalidInputException invalid) {
            throw new BadParameterException(name, invalid.detail());
        }
    }
}
