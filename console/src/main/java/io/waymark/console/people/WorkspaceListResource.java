package io.waymark.console.people;

import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.contract.access.AccessApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Every workspace, for operators. */
@Path("/operation/workspaces")
public class WorkspaceListResource {
    private final Api api;
    private final Screen screen;

    WorkspaceListResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        return screen.page("people/workspaces")
                .with(
                        "page",
                        api.of(AccessApi.class)
                                .workspaces(
                                        screen.query().optional("q"),
                                        screen.query().optional("cursor")))
                .show();
    }
}
