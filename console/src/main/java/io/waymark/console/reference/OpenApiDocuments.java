package io.waymark.console.reference;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

/** Each service's own OpenAPI document. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public interface OpenApiDocuments {
    @GET
    @Path("openapi")
    JsonNode ofLinks();

    @GET
    @Path("{prefix}/openapi")
    JsonNode of(@PathParam("prefix") String prefix);
}
