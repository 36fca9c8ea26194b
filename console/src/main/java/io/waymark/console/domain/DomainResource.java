package io.waymark.console.domain;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.archive.ArchivesApi;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.domain.DomainsApi.DomainView;
import io.waymark.contract.domain.DomainsApi.NewDomain;
import io.waymark.contract.domain.DomainsApiDomainChangeBuilder;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.contract.link.LinkJobsApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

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
                .with("domains", api.of(DomainsApi.class).list(screen.query().has("all")))
                .with("policy", api.of(InstallationApi.class).policy())
                .show();
    }

    @POST
    public Response claim(Form form) {
        api.of(DomainsApi.class)
                .add(new NewDomain(form.required("name"), form.has("shared"), form.optional("workspace")));
        return screen.done("The domain is added.");
    }

    @POST
    @Path("/{name}/verify")
    public Response verify(String name) {
        DomainView checked = api.of(DomainsApi.class).verify(name);
        if (checked == null) {
            return screen.done("The domain is removed.");
        }
        String finding = checked.finding();
        return finding == null
                ? screen.done("The domain is verified.")
                : screen.done("Checked. %s", screen.wording().explain(finding));
    }

    @POST
    @Path("/{name}")
    public Response edit(String name, Form form) {
        api.of(DomainsApi.class)
                .edit(
                        name,
                        DomainsApiDomainChangeBuilder.builder()
                                .homeUrl(form.text("homeUrl"))
                                .notFoundUrl(form.text("notFoundUrl"))
                                .build());
        return screen.done("Saved.");
    }

    @POST
    @Path("/{name}/files")
    public Response setFiles(String name, Form form) {
        api.of(DomainsApi.class)
                .edit(
                        name,
                        DomainsApiDomainChangeBuilder.builder()
                                .appleAppSiteAssociation(form.text("appleAppSiteAssociation"))
                                .assetLinks(form.text("assetLinks"))
                                .robotsTxt(form.text("robotsTxt"))
                                .build());
        return screen.done("Saved.");
    }

    @POST
    @Path("/{name}/workspaces")
    public Response assign(String name, Form form) {
        api.of(DomainsApi.class)
                .edit(
                        name,
                        DomainsApiDomainChangeBuilder.builder()
                                .workspace(form.optional("workspace"))
                                .openTo(form.items("openTo"))
                                .build());
        return screen.done("Saved.");
    }

    @GET
    @Path("/{name}/remove")
    public Response beforeRemoving(String name) {
        long links = api.of(LinkJobsApi.class)
                .count(new LinkJobsApi.LinkFilter(null, null, "active", name, null, null))
                .links();
        return screen.question(
                "Give up %s? This workspace has %s working there. They stop once its DNS points elsewhere. Until then you can call this off.",
                name, screen.wording().count(links, "%s link", "%s links"));
    }

    @POST
    @Path("/{name}/keep")
    public Response keep(String name) {
        return screen.done(
                "The domain is kept. Its status is: %s.",
                screen.wording().word(api.of(DomainsApi.class).keep(name).status()));
    }

    @POST
    @Path("/{name}/remove")
    public Response remove(String name) {
        boolean waits = api.of(DomainsApi.class).giveUp(name) != null;
        return waits
                ? screen.done("The domain is released once its DNS no longer points here.")
                : screen.done("The domain is removed.");
    }

    /** The domain's links as a server configuration that works without Waymark. */
    @GET
    @Path("/{name}/bundle")
    public Response bundle(String name) {
        return screen.download(api.of(ArchivesApi.class).current("nginx", name), name + ".zip");
    }
}
