package io.waymark.console.stats;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.stats.SharesApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** The addresses at which the workspace shares figures. */
@Path("/shares")
public class ShareResource {
    private final Api api;
    private final Screen screen;

    ShareResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        return screen.page("stats/shares")
                .with("shares", api.of(SharesApi.class).list().shares())
                .show();
    }

    @POST
    public Response create(Form form) {
        api.of(SharesApi.class)
                .create(new SharesApi.NewShare(
                        form.optional("domain"),
                        form.optional("code"),
                        form.optional("campaign"),
                        form.optional("title")));
        return screen.doneAt("/shares", "Anyone with its address can now read these figures.");
    }

    @POST
    @Path("/{id}/revoke")
    public Response revoke(String id) {
        api.of(SharesApi.class).revoke(id);
        return screen.done("That address no longer works.");
    }
}
