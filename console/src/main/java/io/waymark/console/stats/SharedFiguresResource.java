package io.waymark.console.stats;

import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** What someone sees who was given a share's address. It needs no login. */
@Path("/shared/{secret}")
public class SharedFiguresResource {
    private final Screen screen;
    private final StatsPanel stats;

    SharedFiguresResource(Screen screen, StatsPanel stats) {
        this.screen = screen;
        this.stats = stats;
    }

    @GET
    public Response show(String secret) {
        return screen.page("stats/shared").show();
    }

    @GET
    @Path("/stats")
    public Response stats(String secret) {
        return stats.ofShare(secret);
    }
}
