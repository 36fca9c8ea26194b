package io.waymark.console.moderation;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.api.ApiCall;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;

/** The blocklist, the allowlist and the threat feeds. */
@Path("/moderation/lists")
public class ListResource {
    private final Api api;
    private final Screen screen;

    ListResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        return screen.page("moderation/lists")
                .with("blocked", entries("blocklist"))
                .with("allowed", entries("allowlist"))
                .with("feeds", api.at("abuse", "feeds").get().path("feeds"))
                .with("rescan", api.at("abuse", "rescan").get())
                .show();
    }

    @POST
    @Path("/{list:blocklist|allowlist}")
    public Response add(String list, Form form) {
        api.at("abuse", list).post(form.filled("pattern", "note"));
        return screen.done("The entry is added.");
    }

    @POST
    @Path("/{list:blocklist|allowlist}/{id}/remove")
    public Response remove(String list, String id) {
        api.at("abuse", list, id).delete();
        return screen.done("The entry is removed.");
    }

    @POST
    @Path("/feeds/{name}/refresh")
    public Response refresh(String name, Form form) {
        JsonNode feed = api.at("abuse", "feeds", name, "refresh")
                .query("acceptShrinkage", form.has("acceptShrinkage"))
                .within(Duration.ofMinutes(2))
                .post();
        return feed.hasNonNull("fault")
                ? screen.done("The feed failed, and keeps its last good version.")
                : screen.done("The feed is up to date.");
    }

    @POST
    @Path("/rescan")
    public Response rescan() {
        api.at("abuse", "rescan").post();
        return screen.done("Every link will be checked again.");
    }

    /** Each list pages by a query parameter of its own name. */
    private JsonNode entries(String list) {
        ApiCall call = api.at("abuse", list).query("limit", 25);
        return (screen.query().has(list) ? call.query("cursor", screen.query().text(list)) : call).get();
    }
}
