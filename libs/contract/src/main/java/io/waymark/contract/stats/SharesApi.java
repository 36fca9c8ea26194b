package io.waymark.contract.stats;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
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

/** Addresses at which anyone can read one link's or one campaign's figures. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface SharesApi {
    @POST
    @Path("shares")
    ShareView create(NewShare share);

    @GET
    @Path("shares")
    ShareList list();

    @DELETE
    @Path("shares/{id}")
    void revoke(@PathParam("id") String id);

    @GET
    @Path("stats/shared/{secret}")
    SharedStats read(@PathParam("secret") String secret, @QueryParam("query") Map<String, String> query);

    @GET
    @Path("stats/shared/{secret}")
    InputStream readCsv(@PathParam("secret") String secret, @QueryParam("query") Map<String, String> query);

    /** It names a link or a campaign. */
    @Schema(examples = "{\"campaign\": \"spring\", \"title\": \"Spring poster\"}")
    record NewShare(
            @Nullable String domain,
            @Nullable String code,
            @Nullable String campaign,

            @Schema(description = "All that readers are told of what was clicked.", examples = "Spring poster")
            @Nullable
            String title) {}

    record ShareView(
            UUID id,
            String url,
            @Schema(nullable = true) @Nullable String domain,
            @Schema(nullable = true) @Nullable String code,
            @Schema(nullable = true) @Nullable String campaign,
            @Schema(nullable = true) @Nullable String title,
            Instant createdAt) {}

    record ShareList(List<ShareView> shares) {}

    record SharedStats(
            @Schema(nullable = true) @Nullable String title,
            @JsonUnwrapped Stats stats) {}
}
