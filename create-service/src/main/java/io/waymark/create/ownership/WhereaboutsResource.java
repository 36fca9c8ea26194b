package io.waymark.create.ownership;

import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.core.url.DomainName;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Tells the sunset's checklist whether a domain still leads here. */
@Path("/internal/v1/domains/{name}/dns")
public class WhereaboutsResource {
    /** {@code pointsAtUs} is null when DNS failed. */
    record Answer(@Nullable Boolean pointsAtUs) {}

    private final Whereabouts whereabouts;

    WhereaboutsResource(Whereabouts whereabouts) {
        this.whereabouts = whereabouts;
    }

    @GET
    @Requires(Permission.INTERNAL)
    @Operation(hidden = true)
    public Answer look(@RestPath String name) {
        try {
            return new Answer(whereabouts.of(DomainName.normalize(name)) == Whereabouts.Place.HERE);
        } catch (IOException cannotTell) {
            return new Answer(null);
        }
    }
}
