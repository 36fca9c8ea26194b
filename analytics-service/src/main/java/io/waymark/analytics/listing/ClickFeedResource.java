package io.waymark.analytics.listing;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.ClickFeedApi;
import io.waymark.contract.stats.ClicksApi.ClickPage;
import io.waymark.core.click.FeedCursor;

@Requires(Permission.INTERNAL)
public class ClickFeedResource implements ClickFeedApi {
    private final ClickListing listing;

    ClickFeedResource(ClickListing listing) {
        this.listing = listing;
    }

    @Blocking
    @Override
    public Uni<Extents> extents(Workspaces workspaces) {
        return Uni.createFrom().item(new Extents(listing.extents(workspaces.ids())));
    }

    @Blocking
    @Override
    public Uni<ClickPage> page(PageRequest request) {
        ClickFilter filter = new ClickFilter(
                request.workspace(),
                null,
                null,
                null,
                request.since().toEpochMilli(),
                Long.MAX_VALUE,
                request.firstOnly());
        FeedCursor until = request.until();
        return Uni.createFrom()
                .item(listing.page(
                        filter, request.cursor(), until == null ? listing.end() : until, ClickListing.LARGEST_PAGE));
    }
}
