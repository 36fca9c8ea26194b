package io.waymark.contract.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.waymark.contract.http.Deadline;
import io.waymark.core.link.LinkName;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A workspace's clicks. The methods that end in Csv need {@code format=csv} in their query. */
@Path("/api/v1/stats")
@Consumes(MediaType.APPLICATION_JSON)
public interface StatsApi {
    @GET
    @Path("links/{domain}/{code}")
    LinkStats link(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @QueryParam("query") Map<String, String> query);

    @GET
    @Path("links/{domain}/{code}")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream linkCsv(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @QueryParam("query") Map<String, String> query);

    @GET
    @Path("campaigns/{campaign}")
    CampaignStats campaign(@PathParam("campaign") String campaign, @QueryParam("query") Map<String, String> query);

    @GET
    @Path("campaigns/{campaign}")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream campaignCsv(@PathParam("campaign") String campaign, @QueryParam("query") Map<String, String> query);

    @GET
    @Path("tags/{tag}")
    TagStats tag(@PathParam("tag") String tag, @QueryParam("query") Map<String, String> query);

    @GET
    @Path("tags/{tag}")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream tagCsv(@PathParam("tag") String tag, @QueryParam("query") Map<String, String> query);

    @GET
    @Path("workspace")
    Stats workspace(@QueryParam("query") Map<String, String> query);

    @GET
    @Path("workspace")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream workspaceCsv(@QueryParam("query") Map<String, String> query);

    @GET
    @Path("campaigns/{campaign}/clicked")
    ClickedLinkPage clicked(
            @PathParam("campaign") String campaign,
            @QueryParam("cursor") @Nullable String cursor,
            @QueryParam("limit") int limit);

    @GET
    @Path("campaigns/{campaign}/clicked")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream clickedCsv(@PathParam("campaign") String campaign, @QueryParam("format") @Nullable String format);

    @GET
    @Path("top")
    Ranking top(@QueryParam("query") Map<String, String> query);

    @POST
    @Path("totals")
    @Deadline(seconds = 3)
    Totals totals(TotalsRequest links);

    @POST
    @Path("access-logs")
    @Deadline(seconds = Deadline.TRANSFER)
    AccessLogReport countAccessLog(
            @QueryParam("format") @Nullable String format, @HeaderParam("Content-Type") String mediaType, String log);

    @POST
    @Path("imported-visits")
    @Deadline(seconds = 60)
    VisitImportReport importVisits(PastVisits visits);

    @POST
    @Path("recounts")
    Recount startRecount(NewRecount range);

    @GET
    @Path("recounts/{id}")
    Recount recount(@PathParam("id") String id);

    /** One link's stats. */
    record LinkStats(
            @Schema(examples = "go.example") String domain,

            @Schema(description = "The stored spelling.", examples = "spring")
            String code,

            @JsonUnwrapped Stats stats,

            @Schema(description = "Clicks by people over all time.")
            long totalClicks,

            long totalAutomated,
            @Schema(nullable = true) @Nullable Instant firstClickAt,
            @Schema(nullable = true) @Nullable Instant lastClickAt,

            @Schema(
                    description =
                            "The total that an import brought. Only visits that were imported one by one are in the other figures. Null while it can't be read.",
                    nullable = true)
            @Nullable
            Long importedClicks) {}

    /** One campaign's stats. */
    record CampaignStats(
            @Schema(examples = "spring-sale") String campaign,
            @JsonUnwrapped Stats stats,

            @Schema(description = "The links made for it. Null while that can't be read.", nullable = true) @Nullable
            Long links,

            @Schema(description = "How many of them a person has clicked, at any time.")
            long linksClicked) {}

    /** The stats of the links that have a tag now. */
    record TagStats(
            @Schema(examples = "print") String tag,
            @JsonUnwrapped Stats stats,
            long links,

            @Schema(description = "How many of them a person has clicked, at any time.")
            long linksClicked) {}

    @Schema(name = "TopLink")
    record TopLink(String domain, String code, String shortUrl, long clicks) {}

    @Schema(name = "TopLinks")
    record Ranking(List<TopLink> links) {}

    @Schema(name = "ClickedLink")
    record ClickedLink(
            String domain,
            String code,
            String shortUrl,

            @Schema(description = "The sender's id. Null once the link is wiped.", nullable = true) @Nullable
            String externalId,

            long clicks,
            @Schema(nullable = true) @Nullable Instant firstClickAt,
            @Schema(nullable = true) @Nullable Instant lastClickAt) {}

    @Schema(name = "ClickedLinks")
    record ClickedLinkPage(
            List<ClickedLink> links,

            @Schema(description = "Never null: ask with it later for what is new.")
            String nextCursor,

            @Schema(description = "Whether there is more to read now.")
            boolean more) {}

    /** A link's clicks over all time. The two times are of clicks by people. */
    record LinkTotal(
            String domain,
            String code,
            long clicks,
            long automated,

            @Schema(description = "How many of the two came from another shortener's log.")
            long importedVisits,

            @Nullable Instant firstClickAt,
            @Nullable Instant lastClickAt) {
        /** With those of an import's total that no imported visit stands for. */
        public long clicksWith(long importedClicks) {
            return clicks + Math.max(0, importedClicks - importedVisits);
        }
    }

    @Schema(name = "TotalsRequest", examples = "{\"links\": [{\"domain\": \"go.example\", \"code\": \"spring\"}]}")
    record TotalsRequest(@Nullable List<LinkName> links) {}

    @Schema(name = "LinkTotalList")
    record Totals(List<LinkTotal> totals) {}

    /** A visit that another shortener counted. It has no address. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record PastVisit(
            @Schema(
                    required = true,
                    description = "Any text that tells it from the link's other visits.",
                    examples = "1")
            @Nullable
            String id,

            @Schema(description = "The default one if left out.") @Nullable
            String domain,

            @Schema(required = true, examples = "spring") @Nullable
            String code,

            @Schema(required = true, examples = "2024-03-01T12:00:00Z") @Nullable
            Instant at,

            @Nullable String userAgent,

            @Schema(description = "The Referer header.") @Nullable
            String referrer,

            @Schema(examples = "DE") @Nullable String country,
            @Nullable String city,

            @Schema(description = "The source took it for a machine.")
            boolean automated) {}

    record PastVisits(
            @Schema(required = true, maxItems = PastVisits.MOST) @Nullable
            List<PastVisit> visits) {
        public static final int MOST = 2_000;
    }

    record VisitImportReport(
            long imported,
            @Schema(description = "Imported before.") long duplicates,

            @Schema(description = "Of links that this workspace doesn't have.")
            long unknownLinks,

            @Schema(description = "With a time before 1970, or in the future.")
            long badTimes) {}

    @Schema(name = "AccessLogError")
    record LineError(long line, String detail) {}

    @Schema(name = "AccessLogReport")
    record AccessLogReport(
            long lines,
            long counted,

            @Schema(description = "Counted by an earlier upload.")
            long duplicates,

            @Schema(description = "Passed on to the redirect service, which counted them.")
            long reachedUs,

            long notRedirects,
            long unknownLinks,

            @Schema(description = "Older than the raw retention.")
            long tooOld,

            long unreadable,

            @Schema(description = "The first 100 unreadable lines.")
            List<LineError> errors) {}

    @Schema(examples = "{\"from\": \"2030-03-01\", \"to\": \"2030-03-07\"}")
    record NewRecount(@Nullable String from, @Nullable String to) {}

    record Recount(
            UUID id,
            Instant from,
            Instant to,

            @Schema(enumeration = {"running", "done", "failed"})
            String state,

            @Schema(description = "From 0 to 1.") double progress,
            long clicksRead,
            long clicksChanged) {}
}
