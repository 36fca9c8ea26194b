package io.waymark.console.transfer;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Takes a workspace's links out. */
@Path("/export")
public class ExportResource {
    private final Api api;
    private final Screen screen;

    ExportResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        return screen.page("transfer/export")
                .with("domains", api.at("domains").get())
                .show();
    }

    @GET
    @Path("/links")
    public Response download() {
        Form query = screen.query();
        return screen.download(
                api.at("exports", "links").query(query.filled("format", "domain", "all")),
                "links." + query.required("format"));
    }
}
