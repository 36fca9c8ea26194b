package io.waymark.console.link;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.stats.StatsPanel;
import io.waymark.contract.link.LinkJobsApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** The workspace's tags, and each one's clicks. */
@Path("/tags")
public class TagResource {
    private final Api api;
    private final Screen screen;
    private final StatsPanel stats;

    TagResource(Api api, Screen screen, StatsPanel stats) {
        this.api = api;
        this.screen = screen;
        this.stats = stats;
    }

    @GET
    public Response list() {
        return screen.page("link/tags")
                .with("tags", api.of(LinkJobsApi.class).tags().tags())
                .show();
    }

    @GET
    @Path("/{tag}")
    public Response show(String tag) {
        return screen.page("link/tag").with("tag", tag).show();
    }

    @GET
    @Path("/{tag}/stats")
    public Response stats(String tag) {
        return stats.ofTag(tag);
    }

    @POST
    @Path("/{tag}/rename")
    public Response rename(String tag, Form form) {
        api.of(LinkJobsApi.class).renameTag(tag, new LinkJobsApi.TagRename(form.required("name")));
        return screen.doneAt("/changes/jobs", "Started. The progress is below.");
    }
}
