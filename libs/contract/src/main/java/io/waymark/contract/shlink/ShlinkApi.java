package io.waymark.contract.shlink;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The part of Shlink's REST API that an import reads. Waymark's own answers in that API have the same shapes. */
@Path("/rest/v3")
public interface ShlinkApi {
    @GET
    @Path("short-urls")
    ShortUrls shortUrls(@QueryParam("query") Map<String, String> query);

    @GET
    @Path("short-urls/{code}/redirect-rules")
    Rules rules(@PathParam("code") String code, @QueryParam("domain") @Nullable String domain);

    @GET
    @Path("short-urls/{code}/visits")
    Visits visits(@PathParam("code") String code, @QueryParam("query") Map<String, String> query);

    @GET
    @Path("domains")
    Domains domains();

    record Pagination(int currentPage, long pagesCount, int itemsPerPage, int itemsInCurrentPage, long totalItems) {}

    record Paged<T>(List<T> data, Pagination pagination) {}

    record ShortUrls(Paged<ShortUrl> shortUrls) {}

    /** {@code domain} is null for the default one. Shlink 3 has {@code deviceLongUrls} in place of rules. */
    record ShortUrl(
            String shortCode,
            String shortUrl,
            String longUrl,
            String dateCreated,
            VisitsSummary visitsSummary,
            List<String> tags,
            Meta meta,
            @Nullable String domain,
            @Nullable String title,
            boolean crawlable,
            boolean forwardQuery,
            @Nullable Boolean hasRedirectRules,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Map<String, @Nullable String> deviceLongUrls) {}

    record Meta(
            @Nullable String validSince,
            @Nullable String validUntil,
            @Nullable Long maxVisits) {}

    record VisitsSummary(long total, long nonBots, long bots) {
        public static VisitsSummary of(long people, long machines) {
            return new VisitsSummary(people + machines, people, machines);
        }
    }

    record Rules(@Nullable String defaultLongUrl, List<ShlinkRule> redirectRules) {}

    record Visits(Paged<Visit> visits) {}

    record Visit(
            String referer,
            String date,
            String userAgent,
            @Nullable Location visitLocation,
            boolean potentialBot,
            @Nullable String visitedUrl) {}

    record Location(String countryCode, String countryName, String regionName, String cityName, String timezone) {}

    record Domains(DomainList domains) {}

    record DomainList(List<Domain> data, Redirects defaultRedirects) {}

    record Domain(String domain, @JsonProperty("isDefault") boolean isDefault, Redirects redirects) {}

    record Redirects(
            @Nullable String baseUrlRedirect,
            @Nullable String regular404Redirect,
            @Nullable String invalidShortUrlRedirect) {}
}
