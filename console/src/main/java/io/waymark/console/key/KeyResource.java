package io.waymark.console.key;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.access.AccessApi.NewApiKey;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;

/** The workspace's API keys. */
@Path("/keys")
public class KeyResource {
    private final Api api;
    private final Screen screen;

    KeyResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        boolean all = screen.query().has("all");
        return screen.page("key/list")
                .with(
                        "apiKeys",
                        (all ? api.personal(AccessApi.class) : api.of(AccessApi.class))
                                .keys(all)
                                .keys())
                .show();
    }

    @POST
    public Response create(Form form) {
        LocalDate lastDay = form.date("expiresAt");
        NewApiKey key = new NewApiKey(
                form.optional("name"),
                form.all("scopes"),
                lastDay == null
                        ? null
                        : lastDay.atTime(23, 59, 59)
                                .atZone(screen.wording().zone())
                                .toInstant()
                                .toString());
        return screen.part("key/made")
                .with("made", api.of(AccessApi.class).createKey(key))
                .showAndRaise("keysChanged");
    }

    @POST
    @Path("/{id}/revoke")
    public Response revoke(String id) {
        api.of(AccessApi.class).revokeKey(id);
        return screen.done("The key is revoked.");
    }
}
