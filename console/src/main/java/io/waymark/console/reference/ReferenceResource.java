package io.waymark.console.reference;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.platform.Site;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.function.Supplier;

/** The one OpenAPI document, for tools and for people. It is whole or not at all: a client made from a part would mislead. */
@Path("/")
public class ReferenceResource {
    private static final Duration KEPT = Duration.ofMinutes(5);

    private final Screen screen;
    private final Supplier<JsonNode> document;

    ReferenceResource(Api api, Screen screen, Site site) {
        this.screen = screen;
        OpenApiDocuments documents = api.anonymous(OpenApiDocuments.class);
        this.document = Suppliers.memoizeWithExpiration(
                () -> new MergedDocument(site.consoleUrl())
                        .add("Link", documents.ofLinks())
                        .add("Stats", documents.of("stats"))
                        .add("Abuse", documents.of("abuse"))
                        .add("Export", documents.of("exports"))
                        .document(),
                KEPT);
    }

    @GET
    @Path("/openapi.json")
    @Produces(MediaType.APPLICATION_JSON)
    public JsonNode json() {
        return document.get();
    }

    @GET
    @Path("/reference")
    public Response browse() {
        return screen.page("reference/reference")
                .with("groups", Route.byTag(document.get()).entrySet())
                .show();
    }
}
