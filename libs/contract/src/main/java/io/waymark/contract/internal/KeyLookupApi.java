package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.KeyGrant;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;

/** Tells the other services what an API key may do. */
@Path("/internal/v1/keys")
@Consumes(MediaType.APPLICATION_JSON)
public interface KeyLookupApi {
    @POST
    @Path("introspect")
    Uni<KeyAnswer> introspect(KeyQuestion question);

    record KeyQuestion(String key) {}

    /** There is no grant for a key that is unknown or revoked. */
    record KeyAnswer(@Nullable KeyGrant grant) {}
}
