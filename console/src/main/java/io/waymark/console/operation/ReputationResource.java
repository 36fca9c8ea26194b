package io.waymark.console.operation;

import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;

/** What mail filters and browsers think of the short domains. */
@Path("/operation/reputation")
public class ReputationResource {
    private final Api api;
    private final Screen screen;

    ReputationResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        return screen.page("operation/reputation")
                .with("reputation", api.at("abuse", "reputation").get())
                .show();
    }

    @POST
    public Response check() {
        api.at("abuse", "reputation", "check").within(Duration.ofMinutes(2)).post();
        return screen.done("Checked.");
    }
}
