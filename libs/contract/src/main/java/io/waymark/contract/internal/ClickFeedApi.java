package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.stats.ClicksApi.ClickPage;
import io.waymark.core.click.FeedCursor;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the create service reads clicks for its webhooks. */
@Path("/internal/v1/click-feed")
@Consumes(MediaType.APPLICATION_JSON)
public interface ClickFeedApi {
    /** A workspace that never had a click is left out. */
    @POST
    @Path("extents")
    Uni<Extents> extents(Workspaces workspaces);

    @POST
    @Path("pages")
    Uni<ClickPage> page(PageRequest request);

    record Workspaces(List<String> ids) {}

    /** The positions of a workspace's newest batch, and of the newest that has passed its retention. */
    record Extent(long newest, long dropped) {}

    record Extents(Map<String, Extent> byWorkspace) {}

    /**
     * @param until the end of a page that was read before and must come out the same
     * @param firstOnly only each campaign link's first click by a person
     */
    record PageRequest(
            String workspace, FeedCursor cursor, @Nullable FeedCursor until, Instant since, boolean firstOnly) {}
}
