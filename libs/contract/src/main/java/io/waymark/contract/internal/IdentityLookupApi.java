package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.Identity;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;

/** Tells the other services whose a provider's token is. */
@Path("/internal/v1/identities")
@Consumes(MediaType.APPLICATION_JSON)
public interface IdentityLookupApi {
    /** Makes an account for an identity that has none. */
    @POST
    Uni<KnownAccount> identify(Identity identity);

    record KnownAccount(String id, boolean active, @Nullable String email, boolean emailVerified) {}
}
