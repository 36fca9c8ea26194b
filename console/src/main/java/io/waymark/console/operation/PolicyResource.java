package io.waymark.console.operation;

import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.contract.installation.InstallationApi.CodeSpace;
import io.waymark.contract.installation.InstallationApi.PolicyInForce;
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
        CodeSpace codes = api.of(InstallationApi.class).codes();
        PolicyInForce policy = api.of(InstallationApi.class).policy();
        double chance = codes.guessChance();
        return screen.page("operation/policy")
                .with("policy", policy)
                .with("layers", DeadlineLayer.of(policy.revocation()))
                .with("codes", codes)
                .with("guessOdds", chance > 0 ? Math.round(1 / chance) : null)
                .show();
    }
}
