package io.waymark.console.operation;

import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.contract.abuse.ListsApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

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
                .with("reputation", api.of(ListsApi.class).reputation())
                .show();
    }

    @POST
    public Response check() {
        var checks = api.of(ListsApi.class).checkReputation().checks();
        return checks.isEmpty()
                ? screen.done("Nothing was checked: no list is set up, or no short domain is public.")
                : screen.done(
                        "Lists that answered: %s of %s.",
                        checks.stream().filter(check -> check.fault() == null).count(), checks.size());
    }
}
