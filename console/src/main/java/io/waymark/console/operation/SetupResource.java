package io.waymark.console.operation;

import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.contract.abuse.ListsApi;
import io.waymark.contract.archive.ArchivesApi;
import io.waymark.contract.installation.InstallationApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Tells an operator what is still unset. The first page loads it after itself. */
@Path("/operation/setup")
public class SetupResource {
    private final Api api;
    private final Screen screen;

    SetupResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        InstallationApi.PolicyInForce policy = api.of(InstallationApi.class).policy();
        return screen.part("operation/setup")
                .with(
                        "places",
                        !policy.locatesVisitors() && !policy.clickStats().equals("none"))
                .with("feeds", api.of(ListsApi.class).feeds().feeds().isEmpty())
                .with("archives", api.of(ArchivesApi.class).list().archives().isEmpty())
                .show();
    }
}
