package io.waymark.console.campaign;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.stats.StatsPanel;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.link.CampaignsApi;
import io.waymark.contract.link.CampaignsApi.CampaignJob;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.ClickedLinkPage;
import io.waymark.core.input.Input;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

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
                .with("page", api.of(CampaignsApi.class).list(screen.query().optional("cursor")))
                .with("domains", api.of(DomainsApi.class).list(false))
                .show();
    }

    @GET
    @Path("/{name}")
    public Response show(String name) {
        CampaignsApi.Campaign campaign =
                screen.inAnyWorkspace(() -> api.of(CampaignsApi.class).get(name));
        List<CampaignJob> jobs = api.of(CampaignsApi.class).jobs(name).jobs();
        return screen.page("campaign/campaign")
                .with("campaign", campaign)
                .with("jobs", jobs)
                .with("running", jobs.stream().anyMatch(job -> job.state().equals("running")))
                .show();
    }

    @GET
    @Path("/{name}/stats")
    public Response stats(String name) {
        return stats.ofCampaign(name);
    }

    @GET
    @Path("/{name}/clicked")
    public Response clicked(String name) {
        ClickedLinkPage page =
                api.of(StatsApi.class).clicked(name, screen.query().optional("cursor"), 25);
        return screen.part("campaign/clicked").with("page", page).show();
    }

    @GET
    @Path("/{name}/clicked.csv")
    public Response allWhoClicked(String name) {
        return screen.download(api.of(StatsApi.class).clickedCsv(name, "csv"), name + "-clicked.csv");
    }

    @POST
    @Path("/{name}/{action:disable|enable|expire|delete}")
    public Response changeAll(String name, String action) {
        api.of(CampaignsApi.class).start(name, action);
        return screen.done("Started. The progress is below.");
    }

    @POST
    @Path("/{name}/grace")
    public Response setGrace(String name, Form form) {
        int days = (int) Input.field("graceDays", form.required("graceDays")).number(0, 90, 0);
        return screen.done(
                "Saved. Days for which recipients are kept: %s.",
                api.of(CampaignsApi.class)
                        .edit(name, new CampaignsApi.CampaignChange(days))
                        .graceDays());
    }
}
