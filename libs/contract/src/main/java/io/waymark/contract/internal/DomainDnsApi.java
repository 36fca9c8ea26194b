package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;

/** Tells the sunset's checklist whether a domain still leads here. */
@Path("/internal/v1/domains/{name}/dns")
@Consumes(MediaType.APPLICATION_JSON)
public interface DomainDnsApi {
    @GET
    Uni<DnsAnswer> look(@PathParam("name") String name);

    /** {@code pointsAtUs} is null when DNS failed. */
    record DnsAnswer(@Nullable Boolean pointsAtUs) {}
}
