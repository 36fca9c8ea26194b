package io.waymark.contract.installation;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The installation's policy and code space. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface InstallationApi {
    @GET
    @Path("policy")
    PolicyInForce policy();

    @GET
    @Path("policy/public")
    PublicPolicy publicPolicy();

    @GET
    @Path("codes")
    CodeSpace codes();

    record PublicPolicy(
            boolean anonymousCreation,
            String defaultDomain,
            @Schema(examples = "https://go.example/") String shortUrl,
            String sunsetStage,

            @Schema(description = "When each stage began, or is to.")
            Map<String, Instant> sunsetDates) {}

    record PolicyValue(String variable, String value, String description) {}

    /** The shares of the servers, the CDN, the browser and transit add up to the deadline. */
    record Revocation(
            long deadlineSeconds,
            long serverSeconds,
            long cdnSeconds,
            long browserSeconds,
            long transitSeconds,
            long staleIfErrorSeconds,
            long worstCaseSeconds) {}

    record PolicyInForce(
            List<PolicyValue> settings,
            boolean editable,
            String clickStats,
            String creators,
            boolean customDomains,

            @Schema(description = "Null for ever.", nullable = true) @Nullable
            Long retentionSeconds,

            int redirectStatus,
            String cacheControl,

            @Schema(description = "Whether links can expire and be deleted.")
            boolean allowsWithdrawal,

            String sunsetStage,

            @Schema(description = "Whether a GeoIP file or a CDN's header tells visitors' countries.")
            boolean locatesVisitors,

            Revocation revocation) {}

    record CodeSpace(
            String strategy,
            int length,
            long links,

            @Schema(description = "That one guess hits, at most.")
            double guessChance) {}
}
