package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.stats.Stats;
import io.waymark.core.link.LinkName;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How the create service has analytics follow a transfer, an erasure or a conversion. Every call is safe to repeat. */
@Path("/internal/v1/click-data")
@Consumes(MediaType.APPLICATION_JSON)
public interface ClickDataApi {
    /** Moves some of the links' stats. Call it again until it is done. */
    @POST
    @Path("moves")
    Uni<Progress> move(Move move);

    @POST
    @Path("erasures/{id}/links")
    Uni<Void> addToErasure(@PathParam("id") UUID id, ErasedLinks links);

    /** Begins to remove the raw clicks of the erasure's links, and says how far that has come. */
    @POST
    @Path("erasures/{id}")
    Uni<Progress> erase(@PathParam("id") UUID id);

    @POST
    @Path("conversions")
    Uni<Recorded> convert(CheckedConversion conversion);

    /** Both ids are hashes: one tells repeats, and the other the conversions of one click. */
    record CheckedConversion(
            UUID id,
            UUID click,
            Instant clickedAt,
            LinkRef link,
            String campaign,
            String route,
            String name,
            Stats.@Nullable Money revenue) {}

    record Recorded(boolean isNew) {}

    record Move(String from, String to, List<MovedLink> links) {}

    /** Of two moves of a link, the one with the higher version is the later. */
    record MovedLink(String domain, String code, long version) {}

    record ErasedLinks(List<LinkName> links) {}

    record Progress(boolean done, long clicks) {}
}
