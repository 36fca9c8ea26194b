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
        api.of(ListsApi.class).checkReputation();
        return screen.done("Checked.");
    }
}
