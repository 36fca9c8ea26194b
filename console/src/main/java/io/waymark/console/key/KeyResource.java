package io.waymark.console.key;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Map;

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
        return screen.page("key/list")
                .with("apiKeys", api.at("keys").get().path("keys"))
                .show();
    }

    @POST
    public Response create(Form form) {
        Map<String, Object> key = form.filled("name");
        key.put("scopes", form.all("scopes"));
        if (form.has("expiresAt")) {
            key.put("expiresAt", form.time("expiresAt", screen.wording().zone()));
        }
        return Response.fromResponse(screen.part("key/made")
                        .with("made", api.at("keys").post(key))
                        .show())
                .header("HX-Trigger", "keysChanged")
                .build();
    }

    @POST
    @Path("/{id}/revoke")
    public Response revoke(String id) {
        api.at("keys", id).delete();
        return screen.done("The key is revoked.");
    }
}
