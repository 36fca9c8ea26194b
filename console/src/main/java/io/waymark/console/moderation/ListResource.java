package io.waymark.console.moderation;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.abuse.ListsApi;
import io.waymark.contract.abuse.ListsApi.EntryPage;
import io.waymark.contract.abuse.ListsApi.FeedState;
import io.waymark.contract.abuse.ListsApi.NewEntry;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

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
                .with("feeds", api.of(ListsApi.class).feeds().feeds())
                .with("rescan", api.of(ListsApi.class).rescan())
                .show();
    }

    @POST
    @Path("/{list:blocklist|allowlist}")
    public Response add(String list, Form form) {
        api.of(ListsApi.class).add(list, new NewEntry(form.optional("pattern"), form.optional("note")));
        return screen.done("The entry is added.");
    }

    @POST
    @Path("/{list:blocklist|allowlist}/{id}/remove")
    public Response remove(String list, String id) {
        api.of(ListsApi.class).remove(list, id);
        return screen.done("The entry is removed.");
    }

    @POST
    @Path("/feeds/{name}/refresh")
    public Response refresh(String name, Form form) {
        FeedState feed = api.of(ListsApi.class).refresh(name, form.has("acceptShrinkage"));
        return feed.fault() != null
                ? screen.done("The feed failed, and keeps its last good version.")
                : screen.done("The feed is up to date.");
    }

    @POST
    @Path("/rescan")
    public Response rescan() {
        api.of(ListsApi.class).requestRescan();
        return screen.done("Every link will be checked again.");
    }

    /** Each list pages by a query parameter of its own name. */
    private EntryPage entries(String list) {
        return api.of(ListsApi.class).entries(list, screen.query().optional(list), 25);
    }
}
