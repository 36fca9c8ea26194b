package io.waymark.abuse.feed;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.abuse.ListsApi.FeedList;
import io.waymark.contract.abuse.ListsApi.FeedState;
import io.waymark.contract.access.Permission;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/api/v1/abuse/feeds")
@Tag(name = "Lists")
@Requires(Permission.MODERATE)
public class FeedResource {
    private final Feeds feeds;
    private final CurrentCaller caller;

    FeedResource(Feeds feeds, CurrentCaller caller) {
        this.feeds = feeds;
        this.caller = caller;
    }

    @GET
    @Operation(operationId = "listFeeds", summary = "List the threat feeds and their health")
    public FeedList list() {
        return new FeedList(feeds.states());
    }

    @POST
    @Path("{name}/refresh")
    @Operation(
            operationId = "refreshFeed",
            summary = "Fetch a feed now",
            description = "If the new version isn't used, `fault` says why.")
    public FeedState refresh(@RestPath String name, @RestQuery boolean acceptShrinkage) {
        return feeds.refresh(name, acceptShrinkage, caller.get().subject());
    }
}
