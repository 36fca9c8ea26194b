package io.waymark.console.domain;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Map;

/** Short domains, and the DNS records that prove them. */
@Path("/domains")
public class DomainResource {
    private final Api api;
    private final Screen screen;

    DomainResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        return screen.page("domain/list")
                .with("domains", api.at("domains").get())
                .with("policy", api.at("policy").get())
                .show();
    }

    @POST
    public Response claim(Form form) {
        api.at("domains").post(Map.of("name", form.required("name"), "shared", form.has("shared")));
        return screen.done("The domain is added.");
    }

    @POST
    @Path("/{name}/verify")
    public Response verify(String name) {
        boolean verified =
                api.at("domains", name, "verify").post().path("status").asText().equals("verified");
        return verified ? screen.done("The domain is verified.") : screen.done("The record is not in DNS yet.");
    }

    @POST
    @Path("/{name}")
    public Response edit(String name, Form form) {
        api.at("domains", name).patch(Map.of("homeUrl", form.text("homeUrl"), "notFoundUrl", form.text("notFoundUrl")));
        return screen.done("Saved.");
    }

    @POST
    @Path("/{name}/remove")
    public Response remove(String name) {
        boolean waits = api.at("domains", name).delete().has("status");
        return waits
                ? screen.done("The domain is released once its DNS no longer points here.")
                : screen.done("The domain is removed.");
    }

    /** The domain's links as a server configuration that works without Waymark. */
    @GET
    @Path("/{name}/bundle")
    public Response bundle(String name) {
        return screen.download(
                api.at("archives", "current").query("format", "nginx").query("domain", name), name + ".zip");
    }
}
