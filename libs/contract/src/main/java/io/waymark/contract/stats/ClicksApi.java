package io.waymark.contract.stats;

import io.waymark.contract.http.Deadline;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A workspace's single clicks, and the paths that its visitors asked for in vain. */
@Path("/api/v1/stats")
public interface ClicksApi {
    @GET
    @Path("clicks")
    ClickPage list(@QueryParam("query") Map<String, String> query);

    /** The query names the format: csv or jsonl. */
    @GET
    @Path("clicks")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream download(@QueryParam("query") Map<String, String> query);

    @GET
    @Path("not-found")
    NotFoundPaths notFound(@QueryParam("domain") String domain);

    record ListedClick(
            @Schema(description = "The same whenever and however this click is read.")
            String id,

            Instant at,
            String domain,
            String code,
            @Schema(nullable = true) @Nullable String campaign,

            @Schema(description = "The sender's id. Null once the link is wiped.", nullable = true) @Nullable
            String externalId,

            @Schema(description = "person, or the kind of machine.")
            String kind,

            String route,
            String country,
            String city,
            String device,
            String browser,
            String os,
            String referrer,

            @Schema(description = "How many clicks it stands for. Above 1 only where clicks are sampled.")
            int weight) {}

    record ClickPage(
            List<ListedClick> clicks,

            @Schema(description = "Never null: ask with it later for what is new.")
            String nextCursor,

            @Schema(description = "Whether there may be more to read now.")
            boolean more,

            @Schema(description = "Clicks after the given cursor passed their retention before they were read.")
            boolean gap) {}

    record NotFoundPaths(
            @Schema(description = "Without the first slash, most asked first.")
            List<Stats.Share> paths) {}
}
