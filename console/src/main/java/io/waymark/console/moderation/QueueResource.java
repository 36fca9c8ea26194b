package io.waymark.console.moderation;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.form.ShortUrl;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Reports and appeals, and the takedowns that answer them. */
@Path("/moderation")
public class QueueResource {
    private final Api api;
    private final Screen screen;

    QueueResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    @Path("/queue")
    public Response queue() {
        return screen.page("moderation/queue")
                .with("queue", api.at("abuse", "queue").query("limit", 50).get())
                .show();
    }

    @POST
    @Path("/links/{domain}/{code}")
    public Response decide(String domain, String code, Form form) {
        String action = form.required("action");
        api.at("abuse", "links", domain, code, action).post(form.filled("reason"));
        return switch (action) {
            case "disable" -> screen.done("%s is disabled.", code);
            case "restore" -> screen.done("%s is restored.", code);
            default -> screen.done("The case of %s is dismissed.", code);
        };
    }

    @GET
    @Path("/takedowns")
    public Response takedowns() {
        JsonNode found = null;
        if (screen.query().has("shortUrl")) {
            ShortUrl link = ShortUrl.read(screen.query(), "shortUrl");
            found = api.at("abuse", "links", link.domain(), link.code()).get();
        }
        JsonNode sweeps = api.at("abuse", "sweeps").get().path("sweeps");
        return screen.page("moderation/takedowns")
                .with("found", found)
                .with("sweeps", sweeps)
                .with("running", sweeps.findValuesAsText("done").contains("false"))
                .show();
    }

    @POST
    @Path("/sweeps")
    public Response sweep(Form form) {
        JsonNode sweep = api.at("abuse", "sweeps").post(form.filled("action", "host", "workspace", "reason"));
        return sweep.path("done").asBoolean()
                ? screen.done(
                        "Changed %s.",
                        screen.wording().count(sweep.path("changed").asLong(), "%s link", "%s links"))
                : screen.done("Started. The progress is under Takedowns.");
    }

    @GET
    @Path("/audit")
    public Response audit() {
        return screen.page("moderation/audit")
                .with(
                        "page",
                        api.at("abuse", "audit")
                                .query(screen.query().filled("subject", "cursor"))
                                .query("limit", 50)
                                .get())
                .show();
    }
}
