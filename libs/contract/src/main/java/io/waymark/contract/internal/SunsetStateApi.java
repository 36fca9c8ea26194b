package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.http.Deadline;
import io.waymark.core.link.LinkName;
import io.waymark.core.policy.Sunset;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sunset as the create service stores it, and the export service moves it. */
@Path("/internal/v1/sunset")
@Consumes(MediaType.APPLICATION_JSON)
public interface SunsetStateApi {
    @GET
    @Deadline(seconds = 3)
    Uni<Sunset> read();

    @PUT
    @Deadline(seconds = 60)
    Uni<Void> replace(SunsetChange change, @QueryParam("actor") @Nullable String actor);

    @POST
    @Path("end-dates")
    @Deadline(seconds = 60)
    Uni<Void> setEndDates(EndDates request);

    @POST
    @Path("wipes")
    @Deadline(seconds = 60)
    Uni<Void> wipeRetired(LinkLookupApi.LinkNames links);

    record SunsetChange(Sunset from, Sunset to) {}

    /** A null {@code endsAt} takes the end date away. */
    record EndDates(List<LinkName> links, @Nullable Instant endsAt) {}
}
