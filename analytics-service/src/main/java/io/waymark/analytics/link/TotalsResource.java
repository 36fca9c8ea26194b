package io.waymark.analytics.link;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.LinkRef;
import io.waymark.contract.stats.StatsApi.Totals;
import io.waymark.contract.stats.StatsApi.TotalsRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The totals for a page of links, in one call. */
@Path("/api/v1/stats/totals")
@Requires(Permission.READ)
@Tag(name = "Stats")
public class TotalsResource {
    private static final int MOST_LINKS = 100;

    private final Jdbi jdbi;
    private final CurrentCaller caller;

    TotalsResource(Jdbi jdbi, CurrentCaller caller) {
        this.jdbi = jdbi;
        this.caller = caller;
    }

    @POST
    @Operation(
            operationId = "getLinkTotals",
            summary = "Read the totals of up to 100 links",
            description =
                    "Name each link as the links API spells it. One that has no clicks in this workspace gets zeros.")
    public Totals totals(@Nullable TotalsRequest page) {
        String workspace = caller.get().workspace();
        List<LinkRef> links = AskedLinks.checked(
                page == null ? null : page.links(),
                MOST_LINKS,
                name -> new LinkRef(workspace, name.domain(), name.code()));
        return new Totals(jdbi.withHandle(handle -> LinkTotals.of(handle, links)));
    }
}
