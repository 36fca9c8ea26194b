package io.waymark.console.stats;

import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** The clicks of the whole workspace. */
@Path("/clicks")
public class OverviewResource {
    private final Screen screen;
    private final StatsPanel stats;

    OverviewResource(Screen screen, StatsPanel stats) {
        this.screen = screen;
        this.stats = stats;
    }

    @GET
    public Response show() {
        return screen.page("stats/overview").show();
    }

    @GET
    @Path("/stats")
    public Response stats() {
        return stats.ofWorkspace();
    }
}
