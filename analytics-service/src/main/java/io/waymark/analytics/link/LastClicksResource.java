package io.waymark.analytics.link;

import io.waymark.analytics.rollup.LinkRef;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Tells the sunset when people last clicked links. */
@Path("/internal/v1/last-clicks")
@Requires(Permission.INTERNAL)
public class LastClicksResource {
    private static final int MOST_LINKS = 10_000;

    public record Asked(@Nullable List<LinkRef> links) {}

    public record LastClicks(List<LinkTotal> links) {}

    private final Jdbi jdbi;

    LastClicksResource(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    @POST
    @Operation(hidden = true)
    public LastClicks lastClicks(@Nullable Asked asked) {
        List<LinkRef> links = AskedLinks.checked(asked == null ? null : asked.links(), MOST_LINKS, link -> link);
        return new LastClicks(jdbi.withHandle(handle -> LinkTotals.of(handle, links)));
    }
}
