package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.http.Deadline;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the sunset when people last clicked links. */
@Path("/internal/v1/last-clicks")
@Consumes(MediaType.APPLICATION_JSON)
public interface LastClicksApi {
    @POST
    @Deadline(seconds = 60)
    Uni<LastClicks> lastClicks(@Nullable OwnedLinks asked);

    record OwnedLinks(@Nullable List<LinkRef> links) {}

    /** In the order asked. */
    record LastClicks(List<LinkTotal> links) {}
}
