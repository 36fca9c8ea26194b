package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;

/** The abuse service's way to change links. It needs no Kafka. */
@Path("/internal/v1/moderation")
@Consumes(MediaType.APPLICATION_JSON)
public interface RulingsApi {
    @POST
    @Path("rulings")
    Uni<Ruling.Applied> rule(Ruling ruling);

    @POST
    @Path("suspensions")
    Uni<Void> suspend(Suspension suspension);

    /** Fails with 404 unless the secret is that of this anonymously made link. */
    @POST
    @Path("secret-checks")
    Uni<Void> checkSecret(SecretCheck check);

    /** Stops a workspace from making links, or lets it again. */
    record Suspension(String workspace, boolean suspended) {}

    record SecretCheck(String domain, String code, String secret) {}
}
