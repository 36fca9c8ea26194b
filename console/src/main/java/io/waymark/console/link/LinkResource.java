package io.waymark.console.link;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.stats.StatsPanel;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One link's page, and the changes that are made on it. */
@Path("/links/{domain}/{code}")
public class LinkResource {
    private final Api api;
    private final Screen screen;
    private final StatsPanel stats;
    private final ChangeDeadline deadline;

    LinkResource(Api api, Screen screen, StatsPanel stats, ChangeDeadline deadline) {
        this.api = api;
        this.screen = screen;
        this.stats = stats;
        this.deadline = deadline;
    }

    @GET
    public Response show(String domain, String code) {
        JsonNode link = api.at("links", domain, code).get();
        JsonNode history = link.hasNonNull("url")
                ? api.at("links", domain, code, "history").get()
                : JsonNodeFactory.instance.objectNode();
        return screen.page("link/link")
                .with("link", link)
                .with("tags", tagsAsShown(link))
                .with(
                        "history",
                        Lists.reverse(history.path("changes").valueStream().toList()))
                .with("policy", api.at("policy").get())
                .show();
    }

    @GET
    @Path("/stats")
    public Response stats(String domain, String code) {
        return stats.show("links", domain, code);
    }

    @GET
    @Path("/qr.svg")
    public Response qrImage(String domain, String code) {
        return screen.image(api.at("links", domain, code, "qr").query("format", "svg"));
    }

    @GET
    @Path("/qr.png")
    public Response qrDownload(String domain, String code) {
        return screen.download(
                api.at("links", domain, code, "qr").query("format", "png").query("size", 1024), code + ".png");
    }

    /**
     * Sends only what differs: the policy may fix the destination, a picker can't hold an expiry's seconds, and the field
     * of tags can't tell a comma in a tag from one between tags.
     */
    @POST
    public Response edit(String domain, String code, Form form) {
        JsonNode link = api.at("links", domain, code).get();
        Map<String, @Nullable Object> changes = new HashMap<>();
        changes.put("title", Strings.emptyToNull(form.text("title")));
        if (!form.text("tags").equals(tagsAsShown(link).strip())) {
            changes.put("tags", form.items("tags"));
        }
        if (form.has("url") && !form.text("url").equals(link.path("url").asText())) {
            changes.put("url", form.text("url"));
        }
        if (form.has("forwardQuery") != link.path("forwardQuery").asBoolean()) {
            changes.put("forwardQuery", form.has("forwardQuery"));
        }
        if (!form.text("expiresAt").equals(form.text("shownExpiry"))) {
            changes.put(
                    "expiresAt",
                    form.has("expiresAt")
                            ? form.time("expiresAt", screen.wording().zone())
                            : null);
        }
        api.at("links", domain, code)
                .header("If-Match", "\"" + form.required("version") + "\"")
                .patch(changes);
        return screen.done("Saved. Everyone gets the change by %s.", deadline.fromNow());
    }

    @POST
    @Path("/disable")
    public Response disable(String domain, String code) {
        api.at("links", domain, code, "disable").post();
        return screen.done("Disabled. It stops for everyone by %s.", deadline.fromNow());
    }

    @POST
    @Path("/enable")
    public Response enable(String domain, String code) {
        api.at("links", domain, code, "enable").post();
        return screen.done("Enabled. It works for everyone by %s.", deadline.fromNow());
    }

    @POST
    @Path("/delete")
    public Response delete(String domain, String code) {
        api.at("links", domain, code).delete();
        return screen.doneAt("/links", "Deleted. It stops for everyone by %s.", deadline.fromNow());
    }

    @POST
    @Path("/appeal")
    public Response appeal(String domain, String code, Form form) {
        api.at("abuse", "appeals").post(Map.of("domain", domain, "code", code, "message", form.required("message")));
        return screen.done("Your appeal is with the moderators.");
    }

    private static String tagsAsShown(JsonNode link) {
        return link.path("tags").valueStream().map(JsonNode::asText).collect(Collectors.joining(", "));
    }
}
