package io.waymark.console.operation;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Static archives, which serve the links without Waymark. */
@Path("/operation/archives")
public class ArchiveResource {
    private final Api api;
    private final Screen screen;

    ArchiveResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        JsonNode archives = api.at("archives").get().path("archives");
        return screen.page("operation/archives")
                .with("archives", archives)
                .with(
                        "running",
                        !Collections.disjoint(archives.findValuesAsText("state"), List.of("queued", "running")))
                .show();
    }

    @POST
    public Response create(Form form) {
        api.at("archives")
                .post(Map.of(
                        "format",
                        form.required("format"),
                        "allowPermanent",
                        form.has("allowPermanent"),
                        "allowDropped",
                        form.has("allowDropped")));
        return screen.done("Started. The progress is below.");
    }

    @GET
    @Path("/{id}/download")
    public Response download(String id) {
        return screen.download(api.at("archives", id, "download"), "waymark-archive-" + id + ".zip");
    }

    @POST
    @Path("/{id}/delete")
    public Response delete(String id) {
        api.at("archives", id).delete();
        return screen.done("The archive is deleted.");
    }
}
