package io.waymark.contract.abuse;

import io.waymark.contract.http.Deadline;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The blocklist, the allowlist, the threat feeds and our own domains' reputation. */
@Path("/api/v1/abuse")
@Consumes(MediaType.APPLICATION_JSON)
public interface ListsApi {
    /** {@code list} is {@code blocklist} or {@code allowlist}. */
    @GET
    @Path("{list}")
    EntryPage entries(
            @PathParam("list") String list,
            @QueryParam("cursor") @Nullable String cursor,
            @QueryParam("limit") int limit);

    @POST
    @Path("{list}")
    ListEntry add(@PathParam("list") String list, NewEntry entry);

    @DELETE
    @Path("{list}/{id}")
    void remove(@PathParam("list") String list, @PathParam("id") String id);

    @GET
    @Path("feeds")
    FeedList feeds();

    @POST
    @Path("feeds/{name}/refresh")
    @Deadline(seconds = 120)
    FeedState refresh(@PathParam("name") String name, @QueryParam("acceptShrinkage") boolean acceptShrinkage);

    @GET
    @Path("rescan")
    RescanState rescan();

    @POST
    @Path("rescan")
    RescanState requestRescan();

    @GET
    @Path("reputation")
    Reputation reputation();

    @POST
    @Path("reputation/check")
    @Deadline(seconds = 120)
    Reputation checkReputation();

    record NewEntry(
            @Schema(
                    required = true,
                    description = "A host, or a host and path.",
                    examples = "example.com/users/mallory/")
            @Nullable
            String pattern,

            @Nullable String note) {}

    record ListEntry(long id, String pattern, String note, String addedBy, Instant addedAt) {}

    record EntryPage(List<ListEntry> entries, @Nullable String nextCursor) {}

    record FeedList(List<FeedState> feeds) {}

    /**
     * How a feed is doing.
     *
     * @param updatedAt when it last gave a good version
     * @param fault why the last fetch was not used
     * @param retryAt after a fault, the earliest time of the next scheduled fetch
     */
    record FeedState(
            String name,
            String format,
            int entries,
            @Nullable Instant updatedAt,
            @Nullable Instant checkedAt,
            @Nullable String fault,
            @Nullable Instant retryAt) {}

    /** The latest pass against the lists; {@code done} once no further one is due for a change. */
    record RescanState(
            long checked,
            long changed,
            boolean done,
            Instant startedAt,
            @Nullable Instant finishedAt) {}

    record Reputation(List<DomainStanding> checks, List<BounceCount> bounces) {}

    /**
     * What one source says about one domain.
     *
     * @param fault why the last check got no answer; {@code listed} is then as it was before
     * @param warning for a listing by Web Risk, the wording and attribution that must be shown with it
     */
    record DomainStanding(
            String domain,
            String source,
            boolean listed,
            @Nullable String detail,
            @Nullable String fault,
            Instant checkedAt,
            @Nullable String warning) {}

    record BounceCount(String domain, String marker, boolean named, long count, Instant lastAt) {}
}
