package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.http.Deadline;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the sunset whether "no click in this range" can be believed. */
@Path("/internal/v1/coverage")
@Consumes(MediaType.APPLICATION_JSON)
public interface CoverageApi {
    @GET
    @Deadline(seconds = 60)
    Uni<Coverage> coverage(@QueryParam("from") @Nullable String from, @QueryParam("to") @Nullable String to);

    record Coverage(boolean complete, Instant recordedSince, List<CoverageGap> gaps) {}

    /** A stretch of time for which the counts may be short. */
    record CoverageGap(String reason, Instant from, Instant to, String detail) {}
}
