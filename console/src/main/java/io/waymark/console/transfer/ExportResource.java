package io.waymark.console.transfer;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.link.LinksApi;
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
                .with("domains", api.of(DomainsApi.class).list(false))
                .show();
    }

    @GET
    @Path("/links")
    public Response download() {
        Form query = screen.query();
        String name = "links." + query.required("format");
        return screen.download(api.of(LinksApi.class).export(query.filled("format", "domain", "all")), name);
    }
}
