package io.waymark.create.link.editing;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.LinksApi.DestinationChange;
import io.waymark.contract.link.LinksApi.History;
import io.waymark.core.link.Link;
import io.waymark.create.link.OwnLinks;
import io.waymark.create.storage.Database;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Where a link has led. */
@Path("/api/v1/links/{domain}/{code}/history")
@Tag(name = "Links")
public class HistoryResource {
    private static final int MOST_SHOWN = 1_000;

    private final CurrentCaller current;
    private final OwnLinks own;
    private final Database database;

    HistoryResource(CurrentCaller current, OwnLinks own, Database database) {
        this.database = database;
        this.current = current;
        this.own = own;
    }

    @GET
    @Requires(value = Permission.READ, orLinkSecret = true)
    @Operation(
            operationId = "getLinkHistory",
            summary = "List a link's destinations, oldest first",
            description = "The last 1,000. None once it is wiped.")
    public Uni<History> history(@PathParam("domain") String domain, @PathParam("code") String code) {
        return own.require(current.get(), domain, code)
                .chain(link -> database.readEntities(() -> ReplacedDestination.of(link, MOST_SHOWN))
                        .map(replaced -> history(link, Lists.reverse(replaced))));
    }

    /** Each destination began when the one before it was replaced. */
    private static History history(Link link, List<ReplacedDestination> oldestFirst) {
        String present = link.url();
        if (present == null) {
            return new History(List.of());
        }
        List<DestinationChange> changes = new ArrayList<>();
        Instant since = link.createdAt();
        String by = null;
        for (ReplacedDestination replaced : oldestFirst) {
            changes.add(new DestinationChange(
                    replaced.url,
                    Strings.nullToEmpty(replaced.otherUrls).lines().toList(),
                    since,
                    by));
            since = replaced.replacedAt;
            by = replaced.replacedBy;
        }
        changes.add(new DestinationChange(present, link.otherDestinations(), since, by));
        return new History(changes.subList(Math.max(0, changes.size() - MOST_SHOWN), changes.size()));
    }
}
