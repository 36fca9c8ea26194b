package io.waymark.console.campaign;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.console.stats.StatsPanel;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Campaigns, their click-through rate and who clicked. */
@Path("/campaigns")
public class CampaignResource {
    private final Api api;
    private final Screen screen;
    private final StatsPanel stats;

    CampaignResource(Api api, Screen screen, StatsPanel stats) {
        this.api = api;
        this.screen = screen;
        this.stats = stats;
    }

    @GET
    public Response list() {
        return screen.page("campaign/list")
                .with(
                        "page",
                        api.at("campaigns")
                                .query(screen.query().filled("cursor"))
                                .get())
                .with("domains", api.at("domains").get())
                .show();
    }

    @GET
    @Path("/{name}")
    public Response show(String name) {
        JsonNode jobs = api.at("campaigns", name, "jobs").get().path("jobs");
        return screen.page("campaign/campaign")
                .with("campaign", api.at("campaigns", name).get())
                .with("jobs", jobs)
                .with("running", jobs.findValuesAsText("state").contains("running"))
                .show();
    }

    @GET
    @Path("/{name}/stats")
    public Response stats(String name) {
        return stats.show("campaigns", name);
    }

    @GET
    @Path("/{name}/clicked")
    public Response clicked(String name) {
        JsonNode page = api.at("stats", "campaigns", name, "clicked")
                .query(screen.query().filled("cursor"))
                .query("limit", 25)
                .get();
        return screen.part("campaign/clicked").with("page", page).show();
    }

    @GET
    @Path("/{name}/clicked.csv")
    public Response allWhoClicked(String name) {
        return screen.download(
                api.at("stats", "campaigns", name, "clicked").query("format", "csv"), name + "-clicked.csv");
    }

    @POST
    @Path("/{name}/{action:disable|enable|expire|delete}")
    public Response changeAll(String name, String action) {
        api.at("campaigns", name, action).post();
        return screen.done("Started. The progress is below.");
    }
}
