package io.waymark.console.operation;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** The policy, and what follows from it. */
@Path("/operation/policy")
public class PolicyResource {
    private final Api api;
    private final Screen screen;

    PolicyResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        JsonNode codes = api.at("codes").get();
        JsonNode policy = api.at("policy").get();
        double chance = codes.path("guessChance").asDouble();
        return screen.page("operation/policy")
                .with("policy", policy)
                .with("layers", DeadlineLayer.of(policy.path("revocation")))
                .with("codes", codes)
                .with("guessOdds", chance > 0 ? Math.round(1 / chance) : null)
                .show();
    }
}
