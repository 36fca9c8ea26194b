package io.waymark.contract.stats;

import java.io.InputStream;

import java.util.List;
import jakarta.ws.rs.DELETE;
import java.util.UUID;
import jakarta.ws.rs.GET;
import org.jspecify.annotations.Nullable;
import jakarta.ws.rs.Consumes;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import jakarta.ws.rs.PathParam;
import java.util.Map;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.POST;
import java.time.Instant;
import jakarta.ws.rs.QueryParam;


/** Addresses at which anyone can read one link's or one campaign's figures. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface SharesApi {
    @POST @Path("shares")
    ShareView create(NewShare share);

    @GET @Path("shares")
    ShareList list();

    @DELETE @Path("shares/{id}")
    void revoke(@PathParam("id") String id);

    @GET @Path("stats/shared/{secret}")
    SharedStats read(@PathParam("secret") String secret, @QueryParam("query") Map<String, String> query);

    @GET @Path("stats/shared/{secret}")
InputStream readCsv(@PathParam("secret") String secret, @QueryParam("query") Map<String, String> query);

/** It names a link or a campaign. */
    record NewShare(
            @Nullable String domain,
            @Nullable String code,
            @Nullable String campaign,
            @Schema(description = "All that readers are told of what was clicked.", examples = "Spring poster") @Nullable String title) {}

    record ShareView(
            UUID id,
            String url,
            @Schema(nullable = true) @Nullable String domain,
            @Schema(nullable = true) @Nullable String code,
            @Schema(nullable = true) @Nullable String campaign,
            @Schema(nullable = true) @Nullable String title,
            Instant createdAt) {}

    record ShareList(List<ShareView> shares) {}

    record SharedStats(@Schema(nullable = true) @Nullable String title, @JsonUnwrapped Stats stats) {}
}
